# The C interface. What is in core/ needs only ledge::core, so that it can be built alone for the web.
file(GLOB core CONFIGURE_DEPENDS core/*.cpp)
file(GLOB levels CONFIGURE_DEPENDS levels/*.cpp)

if(EMSCRIPTEN)
  # bindings/javascript links what it needs of it.
  add_library(ledge_c STATIC ${core} ${levels})
else()
  add_library(ledge_c SHARED ${core} ${levels})
endif()
add_library(ledge::c ALIAS ledge_c)
ledge_target(ledge_c)
target_include_directories(ledge_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(ledge_c PRIVATE ledge::ledge)
# Packages for other languages carry the libraries that it needs beside it.
set_target_properties(
  ledge_c PROPERTIES OUTPUT_NAME ledge SOVERSION 1 DEFINE_SYMBOL LEDGE_BUILDING_LIBRARY
                     INTERFACE_COMPILE_FEATURES "" BUILD_RPATH "$ORIGIN" EXPORT_NAME c)
if(APPLE)
  target_link_options(ledge_c PRIVATE "LINKER:-exported_symbol,_ledge_*")
elseif(UNIX AND NOT EMSCRIPTEN)
  target_link_options(ledge_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()
