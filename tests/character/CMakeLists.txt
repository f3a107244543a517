ledge_test(character LINK ledge::core SOURCES ladder_test.cpp platformer_test.cpp top_down_test.cpp)
