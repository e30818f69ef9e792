# statc_add_pack(NAME TABLES folder) makes a library of the pack called NAME.
function(statc_add_pack name)
    cmake_parse_arguments(PARSE_ARGV 1 pack "" TABLES "")
    get_filename_component(tables ${pack_TABLES} ABSOLUTE)
    set(out ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(GLOB inputs CONFIGURE_DEPENDS ${tables}/*)
    add_custom_command(OUTPUT ${out}/${name}.c ${out}/statc_world.c VERBATIM
        COMMAND statc build ${tables} -o ${out} --with-runtime
        COMMAND ${CMAKE_COMMAND} -E touch ${out}/${name}.c ${out}/statc_world.c
        DEPENDS statc ${inputs})
    add_library(${name} STATIC ${out}/${name}.c ${out}/statc_world.c)
    target_include_directories(${name} PUBLIC ${out})
endfunction()
