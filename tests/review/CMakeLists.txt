statc_add_test(small_changes test_small_changes.c packs.c)
statc_add_test(diff test_diff.c packs.c)
statc_add_test(spawned test_spawned.c packs.c)
set_tests_properties(spawned PROPERTIES LABELS slow)
