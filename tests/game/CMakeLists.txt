file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
ledge_test(game LINK ledge::ledge SOURCES ${sources})

target_sources(allocation_tests PRIVATE snapshot_memory.cpp)
target_link_libraries(allocation_tests PRIVATE ledge::ledge)
