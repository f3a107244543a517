ledge_example(probes ledge::core docs/tutorial.md
              "probes 80, sweep 40\nprobes 20, sweep 40\nprobes 42, sweep 40")
if(LEDGE_MAPS)
  ledge_example(walk ledge::ledge docs/tutorial.md "(pickup at x = [0-9]+\n)*die at x = 5[0-9.]+"
                starter/level.tmx)
endif()
foreach(name IN ITEMS probes walk)
  add_test(NAME Example.${name}.IsQuotedWholeInChinese
           COMMAND ${CMAKE_COMMAND} -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/${name}.cpp
                   -DPAGE=${PROJECT_SOURCE_DIR}/docs/tutorial.zh.md
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/../quoted.cmake)
endforeach()

# The programs that `ledge new` writes, for the warnings and the linter. tests/package runs them.
if(LEDGE_SDL)
  add_library(starters OBJECT ${PROJECT_SOURCE_DIR}/starter/classic.cpp
                              ${PROJECT_SOURCE_DIR}/starter/game.cpp)
  ledge_target(starters)
  set_target_properties(starters PROPERTIES UNITY_BUILD OFF)
  target_compile_definitions(starters PRIVATE GAME_FOLDER=".")
  target_link_libraries(starters PRIVATE ledge::sdl)
endif()
