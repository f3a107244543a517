ledge_test(sdl LINK ledge::sdl SOURCES devices_test.cpp renderer_test.cpp)
