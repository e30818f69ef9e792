set(CMAKE_C_STANDARD 11)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
find_library(CMOCKA_LIBRARY cmocka REQUIRED)

add_library(test_support STATIC support/support.c)
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC statc_stages ${CMOCKA_LIBRARY})
target_compile_definitions(test_support PUBLIC
    STATC_PATH="$<TARGET_FILE:statc>" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" C_COMPILER="${CMAKE_C_COMPILER}")
add_dependencies(test_support statc)

# statc_add_test(NAME SOURCES...) makes one cmocka program a test.
function(statc_add_test name)
    add_executable(test_${name} ${ARGN})
    target_link_libraries(test_${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND test_${name})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(file IN LISTS folders)
    get_filename_component(folder ${file} DIRECTORY)
    add_subdirectory(${folder})
endforeach()

foreach(source IN LISTS STATC_LEXERS)
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME fresh_${name} COMMAND ${CMAKE_COMMAND} -DSOURCE=${source}
             -DOUTPUT=${PROJECT_SOURCE_DIR}/generated/lexers/${name}.c -P ${PROJECT_SOURCE_DIR}/tools/cmake/lexer.cmake)
endforeach()
foreach(pack IN LISTS STATC_PACKS)
    add_test(NAME fresh_${pack} COMMAND statc build tables/${pack} -o generated/${pack} --check
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
