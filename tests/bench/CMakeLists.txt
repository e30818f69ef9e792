# `tools/dev bench` runs the script `run`. These tests keep the workloads true in between.
function(statc_add_workload name checksum)
    statc_add_pack(${name} TABLES ${name}/tables)
    add_library(${name}_by_hand STATIC ${name}/by_hand/${name}.c)
    target_include_directories(${name}_by_hand PUBLIC ${name}/by_hand)
    foreach(rules ${name} ${name}_by_hand)
        statc_add_test(${rules} checksums.c ${name}/workload.c)
        target_compile_definitions(test_${rules} PRIVATE WORKLOAD=${name} CHECKSUM=${checksum})
        target_link_libraries(test_${rules} PRIVATE ${rules})
    endforeach()
endfunction()

# The checksums are for 1,200 rounds.
add_compile_definitions(ROUNDS=1200)
statc_add_workload(skirmish 60618)
statc_add_workload(raid 6721)
set_source_files_properties(skirmish/workload.c skirmish/by_hand/skirmish.c PROPERTIES COMPILE_OPTIONS -w)

# Only compiled, for the warnings and clang-tidy.
add_library(bench_tools OBJECT make_rows.c make_rules.c play.c)
target_include_directories(bench_tools PRIVATE ${PROJECT_SOURCE_DIR}/runtime ../targets/harness)
target_compile_definitions(bench_tools PRIVATE WORKLOAD=raid)
