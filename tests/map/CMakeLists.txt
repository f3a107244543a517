find_package(nlohmann_json REQUIRED)

ledge_test(
  map
  LINK ledge::ledge nlohmann_json::nlohmann_json
  SOURCES cells_test.cpp
          corpus_test.cpp
          files_test.cpp
          ldtk_test.cpp
          line_counter_test.cpp
          placement_test.cpp
          refusals_test.cpp
          tile_grid_test.cpp
          tiled_objects_test.cpp
          tiled_test.cpp
          world_test.cpp)
target_compile_definitions(map_tests PRIVATE LEDGE_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/files")
