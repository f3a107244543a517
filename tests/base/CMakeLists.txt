ledge_test(base LINK ledge::core SOURCES page_table_test.cpp result_test.cpp)
