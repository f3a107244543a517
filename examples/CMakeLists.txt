# ledge_example(<name> <library> <page that quotes it> <what it prints>)
function(ledge_example name library page output)
  add_executable(example_${name} ${name}.cpp)
  ledge_target(example_${name})
  target_link_libraries(example_${name} PRIVATE ${library})
  add_test(NAME Example.${name}.Runs COMMAND example_${name}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(Example.${name}.Runs PROPERTIES PASS_REGULAR_EXPRESSION "^${output}\n$")
  add_test(NAME Example.${name}.IsQuotedWhole
           COMMAND ${CMAKE_COMMAND} -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/${name}.cpp
                   -DPAGE=${PROJECT_SOURCE_DIR}/${page} -P ${CMAKE_CURRENT_SOURCE_DIR}/quoted.cmake)
endfunction()

ledge_example(own_tiles ledge::core docs/collision.md "In the corner at 40, 16")
if(LEDGE_MAPS)
  ledge_example(hello ledge::ledge README.md "The hero ran 90 px")
endif()

add_subdirectory(rules)
add_subdirectory(route)
add_subdirectory(tutorial)
