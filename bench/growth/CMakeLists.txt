add_executable(bench_growth bodies.cpp drawing.cpp edits.cpp hard_ticks.cpp main.cpp rooms.cpp
                            snapshots.cpp)
ledge_target(bench_growth)
target_link_libraries(bench_growth PRIVATE bench_scenes)
