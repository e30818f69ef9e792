# Builds the cartridge under the toolchain file ../gba/toolchain.cmake, and the terminal version without it.
cmake_minimum_required(VERSION 3.21)
project(depths C)

if(PROJECT_IS_TOP_LEVEL)
    set(DEPTHS_TABLES ${PROJECT_SOURCE_DIR}/../../../tables/dungeon CACHE PATH "The game's tables")
    add_subdirectory(../../.. statc) # or find_package(statc REQUIRED)
    statc_add_pack(dungeon TABLES ${DEPTHS_TABLES})
endif()

add_library(depths_logic STATIC game.c pages.c save.c screen.c ui.c)
target_include_directories(depths_logic PUBLIC .)
target_link_libraries(depths_logic PUBLIC dungeon)
target_compile_features(depths_logic PUBLIC c_std_11)

if(GBA)
    enable_language(ASM)
    add_executable(depths gba.c video.c font.c pictures.c ../gba/start.s)
    add_custom_command(TARGET depths POST_BUILD BYPRODUCTS depths.gba
                       COMMAND ${CMAKE_OBJCOPY} -O binary $<TARGET_FILE:depths> depths.gba)
else()
    add_executable(depths terminal.c)
endif()
target_link_libraries(depths PRIVATE depths_logic)
