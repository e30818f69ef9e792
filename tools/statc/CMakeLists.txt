set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

function(embed array folder)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/statc*)
    add_custom_command(
        OUTPUT ${array}.c
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DARRAY=${array} -DOUTPUT=${array}.c
                -P ${PROJECT_SOURCE_DIR}/tools/cmake/embed.cmake
        DEPENDS ${files} ${PROJECT_SOURCE_DIR}/tools/cmake/embed.cmake
        VERBATIM)
endfunction()
embed(runtime_files ${PROJECT_SOURCE_DIR}/runtime)
embed(lab_files ${PROJECT_SOURCE_DIR}/tools/lab/glue)
embed(page_files ${PROJECT_SOURCE_DIR}/tools/statc/report/page)

file(GLOB sources CONFIGURE_DEPENDS */*.c ../lab/*.c ${PROJECT_SOURCE_DIR}/generated/lexers/*.c)
list(FILTER sources EXCLUDE REGEX "/windows/[^/]*$")
add_library(statc_stages STATIC ${sources} runtime_files.c lab_files.c page_files.c)
target_include_directories(statc_stages PUBLIC . .. PRIVATE ${PROJECT_SOURCE_DIR}/runtime)
target_compile_definitions(statc_stages PUBLIC _XOPEN_SOURCE=700 STATC_VERSION="${PROJECT_VERSION}")

# Generated code asks for the version of the runtime that is built in.
set(runtime_header ${PROJECT_SOURCE_DIR}/runtime/statc.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${runtime_header})
file(STRINGS ${runtime_header} version_line REGEX "^#define SC_VERSION ")
string(REGEX MATCH "[0-9]+" runtime_version "${version_line}")
set_source_files_properties(emit/emit.c PROPERTIES COMPILE_DEFINITIONS RUNTIME_VERSION="${runtime_version}")

add_executable(statc main.c)
target_link_libraries(statc PRIVATE statc_stages)
add_executable(statc::statc ALIAS statc)

if(WIN32)
    enable_language(RC)
    target_sources(statc PRIVATE windows/iconv.c windows/posix.c windows/statc.rc)
    target_include_directories(statc_stages PUBLIC windows)
    # Formats would be checked against Microsoft's printf, but MinGW's own is the one linked.
    target_compile_options(statc_stages PUBLIC "SHELL:-include posix.h" -Wno-format)
    # The limits on nesting are set for a stack of 8 MiB.
    target_link_options(statc PRIVATE -static -Wl,--stack,0x800000)
else()
    find_package(Iconv REQUIRED)
    target_link_libraries(statc_stages PUBLIC Iconv::Iconv m ${CMAKE_DL_LIBS})
endif()
