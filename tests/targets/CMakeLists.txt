# `tools/dev targets` runs the script `check`. This builds the mGBA runner for the tests that play a cartridge.
find_library(MGBA_LIBRARY mgba)
find_library(PNG_LIBRARY png)
if(MGBA_LIBRARY AND PNG_LIBRARY)
    add_executable(run_mgba emulators/run_mgba.c)
    target_link_libraries(run_mgba PRIVATE ${MGBA_LIBRARY} ${PNG_LIBRARY})
endif()

# The rest is only compiled, for the warnings and clang-tidy.
file(GLOB boards CONFIGURE_DEPENDS boards/*.c)
add_library(boards OBJECT harness/harness.c ${boards})
target_include_directories(boards PUBLIC harness)

function(statc_add_conformance driver pack)
    add_library(conformance_${driver} OBJECT conformance/${driver}.c)
    target_compile_definitions(conformance_${driver} PRIVATE "PACK_HEADER=<${pack}.h>")
    target_link_libraries(conformance_${driver} PRIVATE boards ${pack})
endfunction()

statc_add_pack(extremes TABLES conformance/extremes)
statc_add_conformance(battles dungeon)
statc_add_conformance(extremes extremes)
