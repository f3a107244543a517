add_executable(
  example_rules
  main.cpp
  block_from_below.cpp
  crate.cpp
  growing.cpp
  key_and_door.cpp
  patrol.cpp
  rope.cpp
  stomping.cpp
  swimming.cpp)
ledge_target(example_rules)
set_target_properties(example_rules PROPERTIES UNITY_BUILD ON)
target_link_libraries(example_rules PRIVATE ledge::core)

foreach(
  ending IN
  ITEMS "swimming: sinks at 20 px/s, climbs out at y = 16"
        "stomping: the hero stomps is hurt stomps is hurt"
        "block: coins from column 2"
        "growing: 30 px tall at x = 48"
        "crate: a stack is pushed over the hill, to 251, -28"
        "key: gets to x = 80 140"
        "patrol: goes from 0 to 300"
        "rope: lets go at 345 px/s, and flies on at 345")
  string(REGEX MATCH "^[a-z]+" name "${ending}")
  add_test(NAME Example.rules.${name} COMMAND example_rules)
  set_tests_properties(Example.rules.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${ending}\n")
endforeach()
