# ledge_example(<name> <libraries> <page that quotes it, or ""> <what it prints> [<argument>...])
function(ledge_example name libraries page output)
  add_executable(example_${name} ${name}.cpp)
  ledge_target(example_${name})
  target_link_libraries(example_${name} PRIVATE ${libraries})
  add_test(NAME Example.${name}.Runs COMMAND ${launcher} $<TARGET_FILE:example_${name}> ${ARGN}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(Example.${name}.Runs PROPERTIES PASS_REGULAR_EXPRESSION "^${output}\n$")
  if(page)
    add_test(NAME Example.${name}.IsQuotedWhole
             COMMAND ${CMAKE_COMMAND} -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/${name}.cpp
                     -DPAGE=${PROJECT_SOURCE_DIR}/${page}
                     -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/quoted.cmake)
  endif()
endfunction()

# A game that opens a window plays half a second. `ARGN` is the command that gives it a display.
function(ledge_window_example name libraries)
  set(launcher ${ARGN})
  ledge_example(${name} "${libraries}" "" ".*Drew [1-9][0-9]+ quads, with the hero on the ground"
                assets/classic/classic.tmx 30)
endfunction()

ledge_example(own_tiles ledge::core docs/collision.md "In the corner at 40, 16")
ledge_example(rollback ledge::core "" "In step after [1-9][0-9]+ rollbacks")
if(LEDGE_MAPS)
  ledge_example(hello ledge::ledge README.md "The hero ran 83.25 px")
  find_package(SFML 2 QUIET COMPONENTS graphics)
  find_program(LEDGE_XVFB_RUN xvfb-run)
  if(SFML_FOUND AND LEDGE_XVFB_RUN)
    # OpenGL drivers leak.
    ledge_window_example(sfml_game "ledge::ledge;sfml-graphics" ${CMAKE_COMMAND} -E env
                         ASAN_OPTIONS=detect_leaks=0 ${LEDGE_XVFB_RUN} -a -n 200)
  endif()
endif()
if(LEDGE_SDL)
  ledge_window_example(sdl_game ledge::sdl ${CMAKE_COMMAND} -E env SDL_VIDEODRIVER=dummy)
  add_subdirectory(whole_game)
endif()

add_subdirectory(rules)
add_subdirectory(route)
add_subdirectory(tutorial)
