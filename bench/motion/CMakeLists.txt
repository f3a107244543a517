find_package(box2d 2.4 REQUIRED)

add_executable(bench_motion box2d_runners.cpp ledge_runners.cpp main.cpp scene.cpp)
ledge_target(bench_motion)
target_link_libraries(bench_motion PRIVATE ledge::core box2d::box2d)
