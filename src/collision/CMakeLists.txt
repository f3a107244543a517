target_sources(
  ledge_core
  PRIVATE batch.cpp
          batch_avx2.cpp
          batch_neon.cpp
          body_index.cpp
          body_store.cpp
          box_tree.cpp
          carry.cpp
          cast.cpp
          cell_search.cpp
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
          stride.cpp
          walk.cpp
          world.cpp
          world_moves.cpp
          world_queries.cpp
          world_rays.cpp)

# GCC pairs up the two halves of a Vec2 by way of memory, which stalls the quickest moves.
# It also keeps a call in every square root, to set errno.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set_source_files_properties(batch.cpp stride.cpp world_moves.cpp world_rays.cpp TARGET_DIRECTORY ledge_core
                              PROPERTIES COMPILE_OPTIONS "-fno-tree-slp-vectorize;-fno-math-errno")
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
