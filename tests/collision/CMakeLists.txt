find_package(Threads REQUIRED)

ledge_test(
  collision
  LINK ledge::core Threads::Threads
  SOURCES batch_test.cpp
          bodies_test.cpp
          body_index_test.cpp
          bounce_test.cpp
          broad_phase_test.cpp
          full_cells_test.cpp
          grid_test.cpp
          index_test.cpp
          moving_shapes_test.cpp
          one_way_test.cpp
          pushing_test.cpp
          queries_test.cpp
          random_world.cpp
          slopes_test.cpp
          snapshots_test.cpp
          state_test.cpp
          turning_test.cpp)
# Debian has no GMP for Windows.
if(NOT CMAKE_CROSSCOMPILING)
  find_path(LEDGE_GMP_INCLUDE gmpxx.h REQUIRED)
  find_library(LEDGE_GMPXX_LIBRARY gmpxx REQUIRED)
  find_library(LEDGE_GMP_LIBRARY gmp REQUIRED)
  target_sources(collision_tests PRIVATE reference_test.cpp)
  target_include_directories(collision_tests SYSTEM PRIVATE ${LEDGE_GMP_INCLUDE})
  target_link_libraries(collision_tests PRIVATE ${LEDGE_GMPXX_LIBRARY} ${LEDGE_GMP_LIBRARY})
endif()
ledge_test(allocation LINK ledge::core SOURCES allocation_test.cpp)

# Optimised, unlike the tests: the full soak makes a hundred million motions.
add_executable(soak random_world.cpp shortcuts.cpp soak.cpp soak_main.cpp)
ledge_target(soak)
target_include_directories(soak PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(soak PRIVATE ledge::core)
add_test(NAME Soak.AShortRunKeepsEveryPromise COMMAND soak 60000)
# Two edges of one polygon lie along each other there, so their order decides a normal's last bit.
add_test(NAME Soak.ADeadHeatIsSettledAsInStorage COMMAND soak 20000 1741)
