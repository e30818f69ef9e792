foreach(pack IN LISTS STATC_PACKS)
    statc_add_test(${pack} ${pack}.c)
    target_link_libraries(test_${pack} PRIVATE ${pack} m)
endforeach()

statc_add_pack(published TABLES published)
statc_add_test(published published.c)
target_link_libraries(test_published PRIVATE published)

statc_add_test(edited_packs edited_packs.c)
