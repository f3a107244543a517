target_sources(ledge_core PRIVATE curves.cpp outline.cpp shape.cpp)
