# Runs re2c on SOURCE to make OUTPUT, whose first line holds the source's hash. With no RE2C it only checks
# that line, so the test needs neither re2c nor one version of it.
file(SHA256 ${SOURCE} hash)
get_filename_component(name ${SOURCE} NAME)
set(first_line "/* Made by re2c from ${name}, SHA-256 ${hash}. */")
if(NOT DEFINED RE2C)
    file(STRINGS ${OUTPUT} found LIMIT_COUNT 1)
    if(NOT found STREQUAL first_line)
        message(FATAL_ERROR "${OUTPUT} is stale: build the target `regenerate`")
    endif()
    return()
endif()
execute_process(COMMAND ${RE2C} -W -Werror --bit-vectors --no-debug-info --no-generation-date --no-version ${SOURCE}
                OUTPUT_VARIABLE code RESULT_VARIABLE failed)
if(failed)
    message(FATAL_ERROR "re2c failed on ${SOURCE}: ${failed}")
endif()
file(WRITE ${OUTPUT} "${first_line}\n${code}")
