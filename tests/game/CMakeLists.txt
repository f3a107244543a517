find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
ledge_test(game LINK ledge::ledge Threads::Threads SOURCES ${sources})

target_sources(allocation_tests PRIVATE snapshot_memory.cpp)
target_link_libraries(allocation_tests PRIVATE ledge::ledge)
target_compile_definitions(game_tests PRIVATE LEDGE_GAME_FILES="${CMAKE_CURRENT_SOURCE_DIR}/files")
