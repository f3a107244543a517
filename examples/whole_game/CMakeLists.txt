add_executable(example_whole_game main.cpp)
ledge_target(example_whole_game)
target_link_libraries(example_whole_game PRIVATE ledge::sdl)

add_test(NAME Example.whole_game.Plays
         COMMAND ${CMAKE_COMMAND} -E env SDL_VIDEODRIVER=dummy $<TARGET_FILE:example_whole_game> --play 20
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
# A search is too slow without optimisation.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  add_test(NAME Example.whole_game.Runs COMMAND example_whole_game
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS expected.txt)
  file(READ expected.txt expected)
  set_tests_properties(Example.whole_game.Runs PROPERTIES PASS_REGULAR_EXPRESSION "^${expected}$")
endif()
