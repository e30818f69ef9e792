# statc_add_pack(NAME TABLES folder [COMMITTED folder] [WERROR]) makes the static library NAME from a pack, with
# the target statc::statc. docs/build.md describes it.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

function(statc_add_pack name)
    cmake_parse_arguments(PARSE_ARGV 1 pack WERROR "TABLES;COMMITTED" "")
    if(NOT DEFINED pack_TABLES OR DEFINED pack_UNPARSED_ARGUMENTS OR DEFINED pack_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR "usage: statc_add_pack(NAME TABLES folder [COMMITTED folder] [WERROR])")
    endif()
    get_filename_component(tables "${pack_TABLES}" ABSOLUTE)
    set(out "${CMAKE_CURRENT_BINARY_DIR}/statc_packs/${name}")
    set(scripts "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set(run "${CMAKE_COMMAND}" "-DSTATC=$<TARGET_FILE:statc::statc>" "-DNAME=${name}" "-DTABLES=${tables}" "-DOUT=${out}")

    set(sources "${out}/${name}.c" "${out}/statc_world.c")
    add_custom_command(
        OUTPUT "${out}.stamp"
        BYPRODUCTS ${sources} "${out}/${name}.headers"
        COMMAND ${run} -DWERROR=${pack_WERROR} -P "${scripts}/generate.cmake"
        DEPENDS statc::statc "${tables}" "${scripts}/generate.cmake"
        DEPFILE "${out}.d"
        COMMENT "Compiling the tables of ${name}"
        VERBATIM)
    add_library(${name} STATIC ${sources} "${out}.stamp")
    target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${out}>")
    if(NOT CMAKE_C_COMPILER_LOADED)
        set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
    endif()
    if(STATC_PACK_PROPERTIES)
        set_target_properties(${name} PROPERTIES ${STATC_PACK_PROPERTIES})
    endif()

    if(DEFINED pack_COMMITTED)
        get_filename_component(committed "${pack_COMMITTED}" ABSOLUTE)
        list(APPEND run "-DCOMMITTED=${committed}")
        add_custom_target(${name}_refresh COMMAND ${run} -P "${scripts}/committed.cmake" VERBATIM)
        add_dependencies(${name}_refresh ${name})
        add_test(NAME ${name}_is_fresh COMMAND ${run} -DCHECK=--check -P "${scripts}/committed.cmake")
    endif()
endfunction()

cmake_policy(POP)
