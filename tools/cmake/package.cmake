# What `cmake --install` and `cpack` deliver. The runtime is inside the program.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Writes the files for find_package() into `folder`.
function(statc_write_config folder scripts config_to_program)
    configure_file(tools/cmake/statc-config.cmake.in ${folder}/statc-config.cmake @ONLY)
    # A game for a 32-bit target must be able to find a 64-bit statc.
    write_basic_package_version_file(${folder}/statc-config-version.cmake COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
endfunction()

# The build folder is a package too, so statc need not be installed.
set(program statc${CMAKE_EXECUTABLE_SUFFIX})
statc_write_config(${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_LIST_DIR} ${program})

set(config_folder ${CMAKE_INSTALL_DATADIR}/cmake/statc)
file(RELATIVE_PATH installed_program ${CMAKE_INSTALL_FULL_DATADIR}/cmake/statc ${CMAKE_INSTALL_FULL_BINDIR}/${program})
statc_write_config(${PROJECT_BINARY_DIR}/to_install [[${CMAKE_CURRENT_LIST_DIR}]] ${installed_program})

install(TARGETS statc)
install(DIRECTORY ${PROJECT_BINARY_DIR}/to_install/ DESTINATION ${config_folder})
install(FILES tools/cmake/add_pack.cmake tools/cmake/committed.cmake tools/cmake/generate.cmake
              tools/cmake/import_statc.cmake
        DESTINATION ${config_folder})
install(FILES docs/statc.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY docs/ TYPE DOC FILES_MATCHING PATTERN *.md PATTERN *.png)
install(FILES runtime/examples/Makefile DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The statc project")
set(CPACK_PACKAGE_DESCRIPTION "Data becomes const arrays and enums. Stats, formulas and actions become integer
code that needs no parsing, heap, floats or libc.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake (>= 3.21)")
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git(/|$)" "^${PROJECT_SOURCE_DIR}/build[^/]*/")
include(CPack)
