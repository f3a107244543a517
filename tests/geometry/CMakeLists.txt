ledge_test(geometry LINK ledge::core SOURCES numbers_test.cpp shape_test.cpp)
