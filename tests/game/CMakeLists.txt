add_library(game_player STATIC player.c)
target_link_libraries(game_player PUBLIC depths_logic test_support)

statc_add_test(game test_game.c)
target_link_libraries(test_game PRIVATE game_player)
target_compile_definitions(test_game PRIVATE DEPTHS="$<TARGET_FILE:depths>")
add_dependencies(test_game depths)

statc_add_test(cartridge test_cartridge.c)
target_link_libraries(test_cartridge PRIVATE game_player)
target_compile_definitions(test_cartridge PRIVATE CMAKE="${CMAKE_COMMAND}" PICTURES="${CMAKE_CURRENT_BINARY_DIR}/pictures")
set_tests_properties(cartridge PROPERTIES LABELS slow ENVIRONMENT MAKEFLAGS=)

# tests/targets makes the runner if mGBA is installed, and is read after this folder.
find_library(MGBA_LIBRARY mgba)
find_library(PNG_LIBRARY png)
if(MGBA_LIBRARY AND PNG_LIBRARY)
    target_compile_definitions(test_cartridge PRIVATE RUN_MGBA="$<TARGET_FILE:run_mgba>")
    add_dependencies(test_cartridge run_mgba)

    add_executable(poster poster.c)
    target_link_libraries(poster PRIVATE ${PNG_LIBRARY})
    add_custom_target(game_pictures
        COMMAND test_cartridge
        COMMAND ${CMAKE_COMMAND} -E chdir pictures $<TARGET_FILE:poster> ${PROJECT_SOURCE_DIR}/docs/game.png
                throne.png page_2.png
        DEPENDS poster)
else()
    target_compile_definitions(test_cartridge PRIVATE RUN_MGBA="")
endif()

# Only compiled, for the warnings and clang-tidy.
set(sources gba.c video.c font.c pictures.c)
list(TRANSFORM sources PREPEND ${depths_SOURCE_DIR}/)
add_library(depths_gba OBJECT ${sources})
target_link_libraries(depths_gba PRIVATE depths_logic)
target_compile_options(depths_gba PRIVATE -ffreestanding)
