statc_add_test(report report.c packs.c)
statc_add_test(report_browser browser.c packs.c)
set_tests_properties(report_browser PROPERTIES LABELS slow)
