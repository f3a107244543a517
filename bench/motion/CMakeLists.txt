find_package(box2d 2.4 REQUIRED)
find_package(fmt REQUIRED)
find_path(LEDGE_CHIPMUNK_INCLUDE chipmunk/chipmunk.h REQUIRED)
find_library(LEDGE_CHIPMUNK_LIBRARY chipmunk REQUIRED)

# The scenes, and Ledge's part in them, which bench_growth uses too.
add_library(bench_scenes STATIC generated.cpp ledge_runners.cpp levels.cpp outline.cpp scene.cpp
                                terrain.cpp)
ledge_target(bench_scenes)
target_include_directories(bench_scenes PUBLIC ..)
target_link_libraries(bench_scenes PUBLIC ledge::ledge fmt::fmt)
target_compile_definitions(bench_scenes PRIVATE LEDGE_ASSETS="${PROJECT_SOURCE_DIR}/assets")

add_executable(bench_motion box2d_runners.cpp chipmunk_runners.cpp grid_races.cpp level_races.cpp
                            main.cpp probe_runners.cpp race.cpp)
ledge_target(bench_motion)
target_include_directories(bench_motion SYSTEM PRIVATE ${LEDGE_CHIPMUNK_INCLUDE})
target_link_libraries(bench_motion PRIVATE bench_scenes box2d::box2d ${LEDGE_CHIPMUNK_LIBRARY})

# The loops of a game that cares for speed, and the probe points, are built for this processor.
# Ledge itself is built as anywhere else.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native LEDGE_BENCH_NATIVE)
if(LEDGE_BENCH_NATIVE AND CMAKE_BUILD_TYPE STREQUAL Release)
  set_source_files_properties(ledge_runners.cpp probe_runners.cpp
                              PROPERTIES COMPILE_OPTIONS "-O3;-march=native;-fno-trapping-math")
endif()
