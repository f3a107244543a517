# Builds bin/player.wasm, bin/worker.js, and bin/page.html with all the scripts in it.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  # The page calls the functions that front_end.hpp declares.
  file(STRINGS front_end.hpp exports REGEX "^[a-z].* ledge_[a-z_]+[(]")
  list(TRANSFORM exports REPLACE ".* (ledge_[a-z_]+)[(].*" "_\\1")
  list(FILTER exports INCLUDE REGEX "^_ledge_")
  list(JOIN exports "," exports)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS front_end.hpp)

  file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
  add_executable(player ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
  target_link_libraries(player PRIVATE ledge_web)
  target_link_options(
    player PRIVATE --no-entry -sEXPORTED_FUNCTIONS=${exports} -sMODULARIZE -sEXPORT_NAME=loadCore
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPF64,UTF8ToString -sINCOMING_MODULE_JS_API=instantiateWasm
    -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB)

  file(GLOB parts CONFIGURE_DEPENDS page/* worker/*)
  set(bin ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  add_custom_command(
    OUTPUT ${bin}/page.html ${bin}/worker.js ${bin}/LICENCES.txt
    COMMAND ${CMAKE_COMMAND} -DBIN=${bin} -DSOURCES=${LEDGE_WEB_SOURCES}
            -DEMSCRIPTEN=${EMSCRIPTEN_ROOT_PATH} -P ${CMAKE_CURRENT_LIST_FILE}
    DEPENDS player ${parts} ${CMAKE_CURRENT_LIST_FILE}
    VERBATIM)
  add_custom_target(ledge_page DEPENDS ${bin}/page.html)
  return()
endif()

# Run as a script, this file puts the page together.
set(page ${CMAKE_CURRENT_LIST_DIR}/page)
set(scripts "")
set(files devices.js pictures.js painter.js hud.js menu.js progress.js updates.js main.js)
list(TRANSFORM files PREPEND ${page}/)
foreach(file IN ITEMS ${BIN}/player.js ${files})
  file(READ ${file} text)
  string(APPEND scripts "${text}\n")
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/../../cmake/notices.cmake)
# These four are built from their sources, which have their notices wherever that is done.
list(FILTER ledge_library_notices EXCLUDE REGEX "^(libdeflate|PCRE2|pugixml|Zstandard)=")
ledge_notices(
  notices ${ledge_library_notices} Emscripten=${EMSCRIPTEN}/LICENSE
  libdeflate=${SOURCES}/libdeflate/COPYING PCRE2=${SOURCES}/pcre2/LICENCE
  pugixml=${SOURCES}/pugixml/LICENSE.md Zstandard=${SOURCES}/libzstd/LICENSE)
file(WRITE ${BIN}/LICENCES.txt "${notices}")

file(COPY_FILE ${page}/../worker/worker.js ${BIN}/worker.js)
file(READ ${page}/style.css style)
file(READ ${page}/page.html html)
string(REPLACE "{{style}}" "${style}" html "${html}")
string(REPLACE "{{notices}}" "${notices}" html "${html}")
string(REPLACE "{{scripts}}" "${scripts}" html "${html}")
file(WRITE ${BIN}/page.html "${html}")
