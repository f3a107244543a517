# ledge_embed(<target> <function> <header> <folder> <name>...) compiles files into a target. It
# defines `ledge::MemoryFiles <function>()`, which the header declares. Names are paths from the
# folder, and may be those of generated files.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(ledge_embed target function header folder)
    string(MAKE_C_IDENTIFIER ${function} stem)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${stem}/asset_bytes.cpp)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    list(JOIN ARGN "," names)
    add_custom_command(
      OUTPUT ${source}
      COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DHEADER=${header} -DFOLDER=${folder}
              -DNAMES=${names} -DOUTPUT=${source} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      COMMENT "Embedding ${function}"
      VERBATIM)
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                     INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR})
    target_sources(${target} PRIVATE ${source})
  endfunction()
  return()
endif()

# Run as a script, this file writes that source.
string(REPLACE "," ";" names "${NAMES}")
set(arrays "")
set(lines "")
foreach(name IN LISTS names)
  string(MAKE_C_IDENTIFIER "file_${name}" array)
  file(READ "${FOLDER}/${name}" hex HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char ${array}[] = {\n${bytes}0};\n")
  string(APPEND lines "    files.add(\"${name}\", {${array}, ${array} + sizeof ${array} - 1});\n")
endforeach()
file(
  WRITE "${OUTPUT}"
  "// Made by embed.cmake.\n// NOLINTBEGIN\n#include \"${HEADER}\"\n${arrays}"
  "ledge::MemoryFiles ${FUNCTION}() {\n    MemoryFiles files;\n${lines}"
  "    return files;\n}\n// NOLINTEND\n")
