file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
ledge_test(check LINK ledge::ledge SOURCES ${sources})

add_executable(regions regions_main.cpp)
ledge_target(regions)
target_include_directories(regions PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(regions PRIVATE ledge::ledge)

# The project's own levels. A search is too slow without optimisation.
if(TARGET ledge_program AND CMAKE_BUILD_TYPE STREQUAL "Release")
  file(GLOB levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*/*.tmx
       ${PROJECT_SOURCE_DIR}/assets/*/*.world)
  list(FILTER levels EXCLUDE REGEX "mine/.*tmx$") # Its rooms are checked together.
  foreach(level IN LISTS levels)
    cmake_path(GET level STEM name)
    add_test(NAME OwnLevels.${name} COMMAND ledge_program check --strict ${level})
  endforeach()
  list(FILTER levels EXCLUDE REGEX "cave[.]tmx$|mine[.]world$") # The cave is part of the islands.
  foreach(level IN LISTS levels ITEMS ${PROJECT_SOURCE_DIR}/starter/level.tmx)
    cmake_path(GET level STEM name)
    add_test(NAME OwnLevels.${name}_has_no_traps
             COMMAND ledge_program check --explore ${level})
    set_tests_properties(OwnLevels.${name}_has_no_traps
                         PROPERTIES PASS_REGULAR_EXPRESSION "all is reached, and there are no traps")
  endforeach()
  # Its crate can be pushed to too many places for a search to end.
  add_test(NAME OwnLevels.mine_has_no_traps_within_a_budget
           COMMAND ledge_program check --explore --json --states 100000 mine)
  set_tests_properties(OwnLevels.mine_has_no_traps_within_a_budget
                       PROPERTIES PASS_REGULAR_EXPRESSION "\"traps\": \\[\\]")
endif()
