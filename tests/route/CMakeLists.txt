file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
ledge_test(route LINK ledge::core SOURCES ${sources})
