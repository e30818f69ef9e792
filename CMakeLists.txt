cmake_minimum_required(VERSION 3.21)
project(statc VERSION 0.1.0 DESCRIPTION "Compiles a game's tables into C" LANGUAGES NONE)

include(tools/cmake/add_pack.cmake)

# A game's build gets statc_add_pack() and nothing of what follows.
if(NOT PROJECT_IS_TOP_LEVEL)
    include(tools/cmake/host_statc.cmake)
    return()
endif()

option(STATC_TESTS "Build the tests, which need cmocka" OFF)
option(STATC_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(STATC_FUZZ "With STATC_TESTS and clang, build the libFuzzer targets" OFF)
option(STATC_WERROR "Treat warnings as errors" OFF)

enable_language(C)
if(MSVC OR NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
    message(FATAL_ERROR "statc needs __int128, so GCC or Clang for a 64-bit computer, and not ${CMAKE_C_COMPILER}. "
                        "A game's build can name another in STATC_HOST_OPTIONS, or a built statc in STATC_EXECUTABLE.")
endif()

set(STATC_WARNINGS -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -pedantic)
if(STATC_WERROR)
    list(APPEND STATC_WARNINGS -Werror)
endif()
if(STATC_SANITIZE OR STATC_FUZZ)
    set(STATC_SANITIZERS -fsanitize=address,undefined -fno-sanitize-recover=all)
endif()
if(STATC_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
set(STATC_PACK_PROPERTIES C_STANDARD 90 C_EXTENSIONS OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# The generator expression keeps a folder per configuration from being added.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
add_compile_options(${STATC_WARNINGS} ${STATC_SANITIZERS})
add_link_options(${STATC_SANITIZERS})

add_subdirectory(tools/statc)
include(tools/cmake/package.cmake)

# The rest runs the statc that was just built.
if(NOT CMAKE_CROSSCOMPILING)
    include(tools/cmake/regenerate.cmake)
    add_subdirectory(runtime/examples)
    if(STATC_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
