# `tools/dev targets` runs the Makefile here. This builds the mGBA runner for the tests that play a cartridge.
find_library(MGBA_LIBRARY mgba)
find_library(PNG_LIBRARY png)
if(MGBA_LIBRARY AND PNG_LIBRARY)
    add_executable(run_mgba emulators/run_mgba.c)
    target_link_libraries(run_mgba PRIVATE ${MGBA_LIBRARY} ${PNG_LIBRARY})
endif()
