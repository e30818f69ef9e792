# libFuzzer targets. Without STATC_FUZZ they are only compiled. With it, each is a short seeded test, and
#
#   cmake -S . -B build-fuzz -DCMAKE_C_COMPILER=clang -DSTATC_TESTS=ON -DSTATC_FUZZ=ON
#   cmake --build build-fuzz --target fuzz_rules_long
#
# runs one for ten minutes. What that finds in the compiler becomes a case of tests/diagnostics, and so a seed.
set(here ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB every_table CONFIGURE_DEPENDS everything/*)
add_custom_command(
    OUTPUT everything.d
    BYPRODUCTS everything/everything.c everything/statc_world.c
    COMMAND statc build ${CMAKE_CURRENT_SOURCE_DIR}/everything -o everything --with-runtime --depfile everything.d
    DEPENDS statc ${every_table}
    VERBATIM)
# Every run dates the depfile. Without this, Ninja would see changed headers one build late.
set(save_sources saves.c ${here}/everything/everything.c ${here}/everything/statc_world.c)
set_source_files_properties(${save_sources} PROPERTIES OBJECT_DEPENDS ${here}/everything.d)

# Each pack is a seed, and so is each of its tables alone.
file(GLOB packs LIST_DIRECTORIES true ${PROJECT_SOURCE_DIR}/tables/* everything)
foreach(pack IN LISTS packs)
    get_filename_component(pack_name ${pack} NAME)
    file(GLOB tables ${pack}/*.tbl)
    file(WRITE ${here}/seeds/${pack_name} "")
    foreach(table IN LISTS tables)
        get_filename_component(name ${table} NAME)
        file(READ ${table} text)
        file(APPEND ${here}/seeds/${pack_name} "--- ${name}\n${text}")
        file(WRITE ${here}/seeds/${pack_name}_${name} "--- ${name}\n${text}")
    endforeach()
endforeach()
set(compiler_options -max_len=6000 -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict
    ${here}/seeds ${PROJECT_SOURCE_DIR}/tests/diagnostics/cases)

function(statc_add_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 FUZZER "" RUNS "SOURCES;OPTIONS")
    if(STATC_FUZZ)
        add_executable(fuzz_${name} ${FUZZER_SOURCES})
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        file(MAKE_DIRECTORY ${here}/short/${name} ${here}/long/${name})
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} -seed=1 -runs=${FUZZER_RUNS} -timeout=10 short/${name} ${FUZZER_OPTIONS})
        add_custom_target(fuzz_${name}_long fuzz_${name} -max_total_time=600 -timeout=10 long/${name} ${FUZZER_OPTIONS}
                          USES_TERMINAL VERBATIM)
    else()
        add_library(fuzz_${name} OBJECT ${FUZZER_SOURCES})
    endif()
    target_link_libraries(fuzz_${name} PRIVATE test_support)
endfunction()

statc_add_fuzzer(tables RUNS 2000 SOURCES tables.c compile.c OPTIONS ${compiler_options})
statc_add_fuzzer(rules RUNS 1200 SOURCES rules.c compile.c OPTIONS ${compiler_options})
statc_add_fuzzer(saves RUNS 100000 SOURCES ${save_sources} OPTIONS -max_len=400)
target_include_directories(fuzz_saves PRIVATE ${here}/everything)
