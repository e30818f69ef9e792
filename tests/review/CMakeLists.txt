statc_add_test(small_changes test_small_changes.c packs.c)
