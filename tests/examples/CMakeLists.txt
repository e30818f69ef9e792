statc_add_test(examples examples.c)
target_compile_definitions(test_examples PRIVATE AMULET="$<TARGET_FILE:amulet>" GUNFIGHT="$<TARGET_FILE:gunfight>")
add_dependencies(test_examples amulet gunfight)
