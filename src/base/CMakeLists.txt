target_sources(ledge_core PRIVATE result.cpp)
