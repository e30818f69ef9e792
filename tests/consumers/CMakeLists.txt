foreach(name consumers consumers_from_source consumers_windows)
    statc_add_test(${name} ${name}.c project.c)
    target_compile_definitions(test_${name} PRIVATE CMAKE="${CMAKE_COMMAND}" CTEST="${CMAKE_CTEST_COMMAND}"
                               CPACK="${CMAKE_CPACK_COMMAND}")
    # The builds inside the tests are not part of one that may have started them.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT MAKEFLAGS=)
endforeach()
set_tests_properties(consumers_from_source consumers_windows PROPERTIES LABELS slow)

# Three data packs and a rule set in one C program, under this build's strict flags. The game is only compiled.
statc_add_pack(consumer_cave TABLES packs/cave)
statc_add_pack(consumer_forest TABLES packs/forest)
statc_add_pack(consumer_words TABLES packs/words.csv)
statc_add_pack(consumer_rules TABLES game/tables)
add_executable(several_packs packs/main.c)
target_link_libraries(several_packs PRIVATE consumer_cave consumer_forest consumer_words consumer_rules)
add_test(NAME consumers_several_packs COMMAND several_packs)
set_tests_properties(consumers_several_packs PROPERTIES PASS_REGULAR_EXPRESSION "^Good day: troll 4, wolf 6, rat 10\n$")
add_library(consumer_game OBJECT game/main.c game/play.c)
target_link_libraries(consumer_game PRIVATE consumer_rules)
