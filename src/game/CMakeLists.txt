target_sources(ledge_ledge PRIVATE game.cpp platforms.cpp script.cpp)
