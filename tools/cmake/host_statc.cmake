# Gives a game's build the target statc::statc. Unless one is given, statc is built as a project of its own, so
# that the game's toolchain and flags never reach it, nor its flags the game.
include(${CMAKE_CURRENT_LIST_DIR}/import_statc.cmake)
set(STATC_HOST_OPTIONS "" CACHE STRING "A list of CMake options for building statc, such as -DCMAKE_C_COMPILER=clang")

if(TARGET statc::statc)
    return()
elseif(STATC_EXECUTABLE)
    statc_import("${STATC_EXECUTABLE}" ${PROJECT_VERSION})
    return()
endif()

set(folder "${PROJECT_BINARY_DIR}/host")
set(program "${folder}/statc")
if(CMAKE_HOST_WIN32)
    string(APPEND program .exe)
endif()

set(options -G "${CMAKE_GENERATOR}")
if(CMAKE_GENERATOR MATCHES "Make|Ninja")
    list(APPEND options "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}")
endif()
if(NOT CMAKE_CROSSCOMPILING AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC AND NOT CMAKE_C_COMPILER_ARG1)
    list(APPEND options "-DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}")
endif()

# An SDK's shell sets these for its target. The outer make's would tie the inner one to a job server it cannot reach.
set(variables CC CFLAGS LDFLAGS SDKROOT CMAKE_TOOLCHAIN_FILE MAKEFLAGS)
list(TRANSFORM variables PREPEND --unset=)
set(host_cmake "${CMAKE_COMMAND}" -E env ${variables} "${CMAKE_COMMAND}")
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS tools/* generated/lexers/* runtime/statc*)
add_custom_command(
    OUTPUT "${program}"
    COMMAND ${host_cmake} -S "${PROJECT_SOURCE_DIR}" -B "${folder}" ${options} ${STATC_HOST_OPTIONS}
    COMMAND ${host_cmake} --build "${folder}" --target statc --config Release --parallel ${cores}
    COMMAND "${CMAKE_COMMAND}" -E touch_nocreate "${program}"
    DEPENDS ${sources} "${PROJECT_SOURCE_DIR}/CMakeLists.txt"
    COMMENT "Building statc for this computer"
    VERBATIM)
add_custom_target(statc_host DEPENDS "${program}")

add_executable(statc::statc IMPORTED GLOBAL)
set_target_properties(statc::statc PROPERTIES IMPORTED_LOCATION "${program}")
add_dependencies(statc::statc statc_host)
