set(STATC_EXECUTABLE "" CACHE FILEPATH "A statc that runs on this computer, for statc_add_pack() to use")

# Makes the program at `path` the target statc::statc. Another version might write other C from the same tables.
function(statc_import path version)
    execute_process(COMMAND "${path}" --version OUTPUT_VARIABLE found RESULT_VARIABLE failed
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(failed)
        message(FATAL_ERROR "${path} does not run on this computer (${failed}). Set STATC_EXECUTABLE to a statc that does.")
    elseif(NOT found STREQUAL "statc ${version}")
        message(FATAL_ERROR "This build needs statc ${version}, but ${path} is `${found}`.")
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    add_executable(statc::statc IMPORTED GLOBAL)
    set_target_properties(statc::statc PROPERTIES IMPORTED_LOCATION "${path}")
endfunction()
