# Three data packs and a rule set in a project that has no C compiler.
cmake_minimum_required(VERSION 3.21)
project(packs CXX)
add_compile_options(-Wall -Wextra -pedantic -Werror)
add_subdirectory(${STATC_SOURCE} statc)

statc_add_pack(cave TABLES cave)
statc_add_pack(forest TABLES forest)
statc_add_pack(words TABLES words.csv)
statc_add_pack(rules TABLES ../game/tables)

add_executable(game main.c)
set_source_files_properties(main.c PROPERTIES LANGUAGE CXX)
target_link_libraries(game PRIVATE cave forest words rules)
