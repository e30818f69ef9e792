foreach(pack IN LISTS STATC_PACKS)
    statc_add_pack(${pack} TABLES ${PROJECT_SOURCE_DIR}/tables/${pack})
endforeach()

add_executable(amulet amulet.c)
target_link_libraries(amulet PRIVATE dungeon)

add_executable(gunfight gunfight.c)
target_link_libraries(gunfight PRIVATE duel)

add_subdirectory(depths)
