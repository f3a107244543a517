# The web player. With Emscripten, this folder builds it. Natively, it builds what `ledge export`
# needs, and runs that other build if LEDGE_EMSCRIPTEN says where Emscripten is.
add_library(ledge_web STATIC bundle.cpp front_end.cpp page_data.cpp)
ledge_target(ledge_web)
target_include_directories(ledge_web PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(ledge_web PUBLIC ledge_player PRIVATE fmt::fmt)
target_include_directories(ledge_web SYSTEM PRIVATE ${LEDGE_RAPIDJSON_INCLUDE})

if(EMSCRIPTEN)
  include(page.cmake)
  return()
endif()

set(LEDGE_EMSCRIPTEN "" CACHE FILEPATH "Emscripten's emcmake, to build the web player with")
set(LEDGE_WEB_SOURCES ${PROJECT_SOURCE_DIR}/build/sources
    CACHE PATH "Holds the sources of libdeflate, libzstd, pcre2 and pugixml, for the web player")

set(folder ${PROJECT_BINARY_DIR}/web)
set(parts "")
if(LEDGE_EMSCRIPTEN AND NOT EXISTS ${LEDGE_EMSCRIPTEN})
  message(WARNING "There is no ${LEDGE_EMSCRIPTEN}, so the web player is left out")
elseif(LEDGE_EMSCRIPTEN)
  # These libraries are all headers. They are linked to one by one, since the rest of the system's
  # headers must stay out of Emscripten's sight.
  find_path(LEDGE_FMT_INCLUDE fmt/format.h REQUIRED)
  find_path(LEDGE_TOML_INCLUDE toml++/toml.h REQUIRED)
  file(GLOB headers ${LEDGE_STB_INCLUDE}/stb_*.h)
  file(MAKE_DIRECTORY ${folder}/include)
  foreach(path IN ITEMS ${headers} ${LEDGE_FMT_INCLUDE}/fmt ${LEDGE_TOML_INCLUDE}/toml++
                        ${LEDGE_FAST_FLOAT_INCLUDE}/fast_float ${LEDGE_RAPIDJSON_INCLUDE}/rapidjson)
    cmake_path(GET path FILENAME name)
    file(CREATE_LINK ${path} ${folder}/include/${name} SYMBOLIC)
  endforeach()

  # Every build brings it up to date, so a page never plays by other rules than the program.
  set(parts page.html player.wasm worker.js)
  list(TRANSFORM parts PREPEND ${folder}/bin/ OUTPUT_VARIABLE outputs)
  include(ExternalProject)
  ExternalProject_Add(
    ledge_web_player
    SOURCE_DIR ${PROJECT_SOURCE_DIR}
    BINARY_DIR ${folder}
    CONFIGURE_COMMAND
      ${LEDGE_EMSCRIPTEN} ${CMAKE_COMMAND} --fresh --log-level=WARNING -G ${CMAKE_GENERATOR} -S
      <SOURCE_DIR> -B <BINARY_DIR> -C ${CMAKE_CURRENT_SOURCE_DIR}/settings.cmake
      -DLEDGE_WEB_SOURCES=${LEDGE_WEB_SOURCES}
    BUILD_COMMAND ${CMAKE_COMMAND} --build <BINARY_DIR> --target ledge_page
    BUILD_ALWAYS ON
    BUILD_BYPRODUCTS ${outputs}
    INSTALL_COMMAND "")
  ExternalProject_Add_StepDependencies(ledge_web_player configure
                                       ${CMAKE_CURRENT_SOURCE_DIR}/settings.cmake)
  add_dependencies(ledge_web ledge_web_player)
endif()
ledge_embed(ledge_web ledge::web::player_files web/bundle.hpp ${folder}/bin ${parts})
