# Writes a pack's committed copy into the folder COMMITTED, or with CHECK fails if that would change anything.
# Beside the C goes NAME.cmake, which makes the library where there is no statc.
cmake_minimum_required(VERSION 3.21)

set(path "${COMMITTED}/${NAME}.cmake")
set(banner "# Made by statc.")
set(found "")
if(EXISTS "${path}")
    file(READ "${path}" found)
    if(NOT found MATCHES "^${banner}")
        message(FATAL_ERROR "${path} is in the way: statc did not write it")
    endif()
endif()

file(READ "${OUT}.sources" sources)
list(TRANSFORM sources REPLACE ".+" [["${CMAKE_CURRENT_LIST_DIR}/\0"]])
list(JOIN sources " " sources)
string(CONFIGURE [[
@banner@ Include this file to build the library `@NAME@` from the C beside it.
enable_language(C)
add_library(@NAME@ STATIC @sources@)
target_include_directories(@NAME@ PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}>")
]] wanted @ONLY)

execute_process(COMMAND "${STATC}" build "${TABLES}" -o "${COMMITTED}" --with-runtime ${CHECK} RESULT_VARIABLE failed)
if(CHECK AND (failed OR NOT found STREQUAL wanted))
    message(FATAL_ERROR "${COMMITTED} is stale: build the target ${NAME}_refresh")
elseif(failed)
    message(FATAL_ERROR "statc could not write ${COMMITTED} (status: ${failed})")
elseif(NOT found STREQUAL wanted)
    file(WRITE "${path}" "${wanted}")
endif()
