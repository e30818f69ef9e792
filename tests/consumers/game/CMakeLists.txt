# A small game that the tests copy out of the checkout. FROM says how it gets statc.
cmake_minimum_required(VERSION 3.14)
project(game C)
enable_testing()

# statc itself would not compile with these.
add_compile_options(-std=c89 -pedantic -Werror)

if(FROM STREQUAL "git")
    include(FetchContent)
    FetchContent_Declare(statc GIT_REPOSITORY ${STATC_SOURCE} GIT_TAG main)
    FetchContent_MakeAvailable(statc)
elseif(FROM STREQUAL "folder")
    add_subdirectory(${STATC_SOURCE} statc)
else()
    find_package(statc 0.1 QUIET)
endif()

if(COMMAND statc_add_pack)
    statc_add_pack(rules TABLES tables COMMITTED generated ${PACK_OPTIONS})
else()
    include(generated/rules.cmake)
endif()

if(CMAKE_CROSSCOMPILING)
    add_executable(game board/board.c play.c)
    target_link_options(game PRIVATE -nostdlib -T ${PROJECT_SOURCE_DIR}/board/board.ld)
    target_link_libraries(game PRIVATE rules gcc)
else()
    add_executable(game main.c play.c)
    target_link_libraries(game PRIVATE rules)
endif()
