# Writes OUTPUT, which defines ledge::player::asset_files() from NAMES (with commas) in FOLDER.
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
  "// Made by embed.cmake.\n// NOLINTBEGIN\n#include \"player/assets.hpp\"\n${arrays}"
  "ledge::MemoryFiles ledge::player::asset_files() {\n    MemoryFiles files;\n${lines}"
  "    return files;\n}\n// NOLINTEND\n")
