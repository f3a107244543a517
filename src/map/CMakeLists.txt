find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(RapidJSON REQUIRED)
pkg_check_modules(ledge_deflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)
pkg_check_modules(ledge_zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(ledge_pcre2 REQUIRED IMPORTED_TARGET GLOBAL libpcre2-8)

target_sources(
  ledge_ledge
  PRIVATE cell_data.cpp
          color.cpp
          csv.cpp
          document.cpp
          files.cpp
          finder.cpp
          image_size.cpp
          json.cpp
          json_survey.cpp
          load.cpp
          map.cpp
          paths.cpp
          placement.cpp
          properties.cpp
          session.cpp
          strays.cpp
          text.cpp
          tile_grid.cpp
          ldtk/entities.cpp
          ldtk/level.cpp
          ldtk/project.cpp
          ldtk/tiles.cpp
          tiled/classes.cpp
          tiled/layers.cpp
          tiled/map.cpp
          tiled/objects.cpp
          tiled/tileset.cpp
          tiled/wang.cpp
          tiled/world.cpp
          tiled/xml.cpp)
target_include_directories(ledge_ledge SYSTEM PRIVATE ${RapidJSON_INCLUDE_DIRS} ${RAPIDJSON_INCLUDE_DIRS})
target_link_libraries(ledge_ledge PRIVATE pugixml::pugixml PkgConfig::ledge_deflate
                                          PkgConfig::ledge_zstd PkgConfig::ledge_pcre2)
