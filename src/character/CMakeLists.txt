target_sources(ledge_core PRIVATE ladders.cpp platformer.cpp top_down.cpp)
