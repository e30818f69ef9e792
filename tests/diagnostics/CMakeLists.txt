# The cases call statc's own main, under another name.
add_library(statc_in_process OBJECT ${PROJECT_SOURCE_DIR}/tools/statc/main.c)
target_link_libraries(statc_in_process PRIVATE statc_stages)
target_compile_definitions(statc_in_process PRIVATE main=statc_main)
target_compile_options(statc_in_process PRIVATE -Wno-missing-prototypes)

statc_add_test(diagnostics snapshots.c $<TARGET_OBJECTS:statc_in_process>)
