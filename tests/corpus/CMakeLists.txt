statc_add_test(corpus corpus.c read_back.c)
statc_add_test(corpus_whole whole.c read_back.c)
set_tests_properties(corpus_whole PROPERTIES LABELS slow)
