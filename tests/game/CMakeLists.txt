ledge_test(game LINK ledge::ledge SOURCES game_test.cpp script_test.cpp)
