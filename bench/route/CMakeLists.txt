add_executable(bench_route main.cpp)
ledge_target(bench_route)
# The levels are the tests' own.
target_include_directories(bench_route PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_route PRIVATE ledge::ledge)
target_compile_definitions(bench_route PRIVATE LEDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
