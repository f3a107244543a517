target_sources(ledge_core PRIVATE angle.cpp curves.cpp outline.cpp shape.cpp)
