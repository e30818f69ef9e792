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
statc_add_workload(hunt 57470)
statc_add_workload(siege 3345)
set_source_files_properties(skirmish/workload.c skirmish/by_hand/skirmish.c PROPERTIES COMPILE_OPTIONS -w)

# Only compiled, for the warnings and clang-tidy.
add_library(bench_tools OBJECT make_rows.c make_rules.c play.c)
target_include_directories(bench_tools PRIVATE ${PROJECT_SOURCE_DIR}/runtime ../targets/harness)
target_compile_definitions(bench_tools PRIVATE WORKLOAD=raid)

set(packs ${CMAKE_CURRENT_BINARY_DIR}/call_packs)
add_custom_command(
    OUTPUT call_packs.stamp
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${packs}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${packs}
    COMMAND ${CMAKE_COMMAND} -E chdir ${packs} ${CMAKE_CURRENT_SOURCE_DIR}/calls/run $<TARGET_FILE:statc> headers
    COMMAND ${CMAKE_COMMAND} -E touch call_packs.stamp
    DEPENDS statc calls/run make_rules.c make_rows.c
    VERBATIM)
add_library(bench_calls OBJECT calls/mark.c calls/runtime.c calls/layouts.c calls/find.c call_packs.stamp)
target_include_directories(bench_calls SYSTEM PRIVATE ${packs}/realm1 ${packs}/layouts ${packs}/keys20)
target_include_directories(bench_calls PRIVATE ../targets/harness)
