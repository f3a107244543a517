ledge_test(base LINK ledge::core SOURCES result_test.cpp)
