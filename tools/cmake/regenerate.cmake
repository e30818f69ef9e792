# The target `regenerate` rewrites generated/: the lexers, and the output of each shipped pack.
find_program(RE2C re2c)
file(GLOB_RECURSE STATC_LEXERS CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/*.re)
file(GLOB STATC_PACKS CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tables ${PROJECT_SOURCE_DIR}/tables/*)

add_custom_target(lexers)
foreach(source IN LISTS STATC_LEXERS)
    get_filename_component(name ${source} NAME_WE)
    add_custom_command(TARGET lexers POST_BUILD VERBATIM
        COMMAND ${CMAKE_COMMAND} -DRE2C=${RE2C} -DSOURCE=${source} -DOUTPUT=${PROJECT_SOURCE_DIR}/generated/lexers/${name}.c
                -P ${CMAKE_CURRENT_LIST_DIR}/lexer.cmake)
endforeach()

add_custom_target(regenerate)
add_dependencies(regenerate statc)
if(RE2C)
    add_dependencies(regenerate lexers)
endif()
foreach(pack IN LISTS STATC_PACKS)
    add_custom_command(TARGET regenerate POST_BUILD VERBATIM WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        COMMAND statc build tables/${pack} -o generated/${pack})
endforeach()
