# The build step of statc_add_pack(): runs STATC on TABLES, and brings the folder OUT up to date.
#
# Ninja decides what to compile before this runs, and looks again only at files that CMake named to it. The names
# of a pack's files depend on its tables, so two files with fixed names stand for them all:
#   NAME.c        the pack's C file, ending in a hash of every file
#   NAME.headers  a hash of the headers that a game can see, each of which includes it
cmake_minimum_required(VERSION 3.21)

set(new "${OUT}.new")
file(REMOVE_RECURSE "${new}")
file(MAKE_DIRECTORY "${new}" "${OUT}")
# Dated now, so that a table that is saved while statc runs is newer.
file(TOUCH "${OUT}.started")
if(WERROR)
    set(options --werror)
endif()
execute_process(COMMAND "${STATC}" build "${TABLES}" -o . --with-runtime --depfile ../${NAME}.inputs ${options}
                WORKING_DIRECTORY "${new}" RESULT_VARIABLE failed)
if(failed)
    message(FATAL_ERROR "statc could not compile ${TABLES} (status: ${failed})")
endif()

file(GLOB files RELATIVE "${new}" "${new}/*")
foreach(file IN LISTS files)
    file(SHA1 "${new}/${file}" hash)
    string(APPEND every_hash ${hash})
    # Rows have no include guard, since only the pack's C file includes them.
    file(STRINGS "${new}/${file}" guard LIMIT_INPUT 1000 REGEX "^#ifndef (SC_PACK_|STATC_)")
    if(guard AND file MATCHES "\\.h$")
        string(APPEND header_hashes ${hash})
        file(APPEND "${new}/${file}" "#include \"${NAME}.headers\"\n")
    elseif(file MATCHES "\\.c$")
        list(APPEND sources ${file})
    endif()
endforeach()
file(WRITE "${OUT}.sources" "${sources}")

list(REMOVE_ITEM sources statc_world.c)
file(RENAME "${new}/${sources}" "${new}/${NAME}.c")
string(SHA1 hash "${every_hash}")
file(APPEND "${new}/${NAME}.c" "/* ${hash} */\n")
string(SHA1 hash "${header_hashes}")
file(WRITE "${new}/${NAME}.headers" "/* ${hash} */\n")
if(NOT "statc_world.c" IN_LIST files)
    file(WRITE "${new}/statc_world.c" "typedef int statc_pack_needs_no_runtime;\n")
endif()

file(GLOB files RELATIVE "${new}" "${new}/*")
file(GLOB old_files RELATIVE "${OUT}" "${OUT}/*")
list(REMOVE_ITEM old_files ${files})
foreach(file IN LISTS old_files)
    file(REMOVE "${OUT}/${file}")
endforeach()
foreach(file IN LISTS files)
    file(COPY_FILE "${new}/${file}" "${OUT}/${file}" ONLY_IF_DIFFERENT)
endforeach()
file(REMOVE_RECURSE "${new}")

# CMake wants the first rule alone, for the stamp, and with no escape before a colon.
file(READ "${OUT}.inputs" rules)
string(REGEX MATCH ": ([^\n]*\\\\\n)*[^\n]*\n" inputs "${rules}")
string(REPLACE "\\:" ":" inputs "${inputs}")
file(WRITE "${OUT}.d" "statc_packs/${NAME}.stamp${inputs}")
file(RENAME "${OUT}.started" "${OUT}.stamp")

# For make, CMake adds each depfile to this cache and drops nothing, so a deleted table would stay out of date.
file(REMOVE "${OUT}/../../CMakeFiles/${NAME}.dir/compiler_depend.internal")
