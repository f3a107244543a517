file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
ledge_test(player LINK ledge_window SOURCES ${sources})
target_compile_definitions(player_tests PRIVATE LEDGE_PROGRAM="$<TARGET_FILE:ledge_program>")
add_dependencies(player_tests ledge_program)
