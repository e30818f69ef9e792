# `later` is `first` with every table sorted, grown, rebalanced and renamed.
foreach(version first later)
    statc_add_pack(${version} TABLES ${version})
    statc_add_test(saves_${version} ${version}.c)
    target_link_libraries(test_saves_${version} PRIVATE ${version})
endforeach()
