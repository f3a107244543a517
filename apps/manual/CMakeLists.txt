# Makes the man page and the shell completions of the commands that the program parses.
add_executable(write_manual completions.cpp main.cpp man_page.cpp)
ledge_target(write_manual)
set_target_properties(write_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(write_manual PRIVATE ledge_commands)

set(pages ledge.1 ledge.bash ledge.fish ledge.zsh)
add_custom_command(
  OUTPUT ${pages}
  COMMAND write_manual
  DEPENDS write_manual
  COMMENT "Writing the man page and the shell completions"
  VERBATIM)
add_custom_target(ledge_manual ALL DEPENDS ${pages})
