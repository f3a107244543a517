file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
ledge_test(game LINK ledge::ledge SOURCES ${sources})
