ledge_test(
  collision
  LINK ledge::core
  SOURCES bodies_test.cpp full_cells_test.cpp moving_shapes_test.cpp one_way_test.cpp
          slopes_test.cpp)
