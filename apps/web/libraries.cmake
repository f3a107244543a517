# The dependencies of ledge::ledge for Emscripten, under the names that they have natively.
enable_language(C)
# Assertions name their files, and a page must not tell where it was built.
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}=. -ffile-prefix-map=${CMAKE_BINARY_DIR}=.)

set(sources ${LEDGE_WEB_SOURCES})
foreach(name IN ITEMS libdeflate libzstd pcre2 pugixml)
  if(NOT IS_DIRECTORY ${sources}/${name})
    message(FATAL_ERROR "The web player needs the source of ${name} in ${sources}/${name}")
  endif()
endforeach()

function(ledge_web_library alias include_folder)
  string(MAKE_C_IDENTIFIER ${alias} target)
  add_library(${target} OBJECT ${ARGN})
  add_library(${alias} INTERFACE IMPORTED)
  target_include_directories(${target} PRIVATE ${include_folder})
  target_include_directories(${alias} INTERFACE ${include_folder})
  target_link_libraries(${alias} INTERFACE $<TARGET_OBJECTS:${target}>)
  add_dependencies(${alias} ${target})
endfunction()

ledge_web_library(pugixml::pugixml ${sources}/pugixml/src ${sources}/pugixml/src/pugixml.cpp)
target_compile_definitions(pugixml__pugixml PRIVATE PUGIXML_NO_XPATH)

file(GLOB files ${sources}/libdeflate/lib/*.c)
ledge_web_library(ledge_needs::deflate ${sources}/libdeflate ${files})

file(GLOB files ${sources}/libzstd/lib/common/*.c ${sources}/libzstd/lib/decompress/*.c)
ledge_web_library(ledge_needs::zstd ${sources}/libzstd/lib ${files})
set_target_properties(ledge_needs__zstd PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

set(pcre2 ${CMAKE_BINARY_DIR}/pcre2)
configure_file(${sources}/pcre2/src/config.h.generic ${pcre2}/config.h COPYONLY)
configure_file(${sources}/pcre2/src/pcre2.h.generic ${pcre2}/pcre2.h COPYONLY)
configure_file(${sources}/pcre2/src/pcre2_chartables.c.dist ${pcre2}/pcre2_chartables.c COPYONLY)
file(GLOB files ${sources}/pcre2/src/pcre2_*.c)
list(FILTER files EXCLUDE REGEX
     "pcre2_(convert|dfa_|dftables|fuzz|jit_|printint|serial|subst|ucptables)[^/]*$")
ledge_web_library(ledge_needs::pcre2 "${pcre2};${sources}/pcre2/src" ${files}
                  ${pcre2}/pcre2_chartables.c)
target_compile_definitions(ledge_needs__pcre2 PRIVATE HAVE_CONFIG_H PCRE2_CODE_UNIT_WIDTH=8
                                                          SUPPORT_UNICODE)

add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED)
add_library(fmt::fmt INTERFACE IMPORTED)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
include_directories(SYSTEM ${CMAKE_BINARY_DIR}/include)
