ledge_test(player LINK ledge_window
           SOURCES layout_test.cpp player_test.cpp render_command_test.cpp window_test.cpp)
target_compile_definitions(player_tests PRIVATE LEDGE_PROGRAM="$<TARGET_FILE:ledge_program>")
add_dependencies(player_tests ledge_program)
