add_executable(bench_growth bodies.cpp drawing.cpp main.cpp snapshots.cpp)
ledge_target(bench_growth)
target_link_libraries(bench_growth PRIVATE bench_scenes ledge::ledge)
target_compile_definitions(bench_growth PRIVATE LEDGE_ASSETS="${PROJECT_SOURCE_DIR}/assets")
