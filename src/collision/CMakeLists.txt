target_sources(
  ledge_core
  PRIVATE body_index.cpp
          body_store.cpp
          box_tree.cpp
          carry.cpp
          cast.cpp
          chunks.cpp
          free_place.cpp
          grid.cpp
          ground.cpp
          passenger.cpp
          probes.cpp
          ray.cpp
          rounding.cpp
          scan.cpp
          scene.cpp
          sensing.cpp
          shape_store.cpp
          slide.cpp
          walk.cpp
          world.cpp
          world_moves.cpp
          world_queries.cpp)

# GCC pairs up the two halves of a Vec2 by way of memory, which stalls the quickest moves.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set_source_files_properties(world_moves.cpp TARGET_DIRECTORY ledge_core
                              PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()
