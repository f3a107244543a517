find_package(PkgConfig REQUIRED)
pkg_check_modules(gmpxx REQUIRED IMPORTED_TARGET gmpxx)

ledge_test(
  collision
  LINK ledge::core PkgConfig::gmpxx
  SOURCES bodies_test.cpp
          broad_phase_test.cpp
          full_cells_test.cpp
          grid_test.cpp
          moving_shapes_test.cpp
          one_way_test.cpp
          queries_test.cpp
          random_world.cpp
          reference_test.cpp
          slopes_test.cpp)
ledge_test(allocation LINK ledge::core SOURCES allocation_test.cpp)

# Optimised, unlike the tests: the full soak makes a hundred million motions.
add_executable(soak random_world.cpp shortcuts.cpp soak.cpp soak_main.cpp)
ledge_target(soak)
target_include_directories(soak PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(soak PRIVATE ledge::core)
add_test(NAME Soak.AShortRunKeepsEveryPromise COMMAND soak 100000)
