file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
ledge_test(character LINK ledge::core SOURCES ${sources})
add_subdirectory(../pinned ../pinned)
