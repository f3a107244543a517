target_sources(ledge_sdl PRIVATE devices.cpp renderer.cpp)
