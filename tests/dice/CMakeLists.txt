statc_add_test(dice dice.c ${PROJECT_SOURCE_DIR}/runtime/statc_world.c)
target_include_directories(test_dice PRIVATE ${PROJECT_SOURCE_DIR}/runtime)
target_link_libraries(test_dice PRIVATE m)
