target_sources(
  ledge_core
  PRIVATE batch/avx2.cpp
          batch/batch.cpp
          batch/neon.cpp
          batch/wasm.cpp
          bounce.cpp
          exact/cast.cpp
          exact/free_place.cpp
          exact/ground.cpp
          exact/ray.cpp
          exact/rounding.cpp
          exact/scene.cpp
          exact/slide.cpp
          exact/walk.cpp
          moving/carry.cpp
          moving/crush.cpp
          moving/haul.cpp
          moving/passenger.cpp
          moving/sensing.cpp
          moving/turning.cpp
          probes.cpp
          quick/cell_pieces.cpp
          quick/indexing.cpp
          quick/nearby.cpp
          quick/quick_ray.cpp
          quick/quick_walk.cpp
          saving/archive.cpp
          saving/bodies.cpp
          saving/grids.cpp
          saving/shapes.cpp
          storage/body_index.cpp
          storage/body_store.cpp
          storage/box_tree.cpp
          storage/broad_phase.cpp
          storage/grid.cpp
          storage/shape_store.cpp
          world.cpp
          world_moves.cpp
          world_queries.cpp
          world_rays.cpp)

# GCC pairs up the two halves of a Vec2 by way of memory, which stalls the quickest moves.
# It also keeps a call in every square root, to set errno.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(ledge_core PRIVATE -fno-tree-slp-vectorize -fno-math-errno)
endif()

# MinGW's GCC does not align its stack for AVX2, so that path is built only with this remedy.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move LEDGE_UNALIGNED_AVX)
  if(LEDGE_UNALIGNED_AVX)
    target_compile_options(ledge_core PRIVATE -Wa,-muse-unaligned-vector-move)
    target_compile_definitions(ledge_core PRIVATE LEDGE_UNALIGNED_AVX)
  endif()
endif()
