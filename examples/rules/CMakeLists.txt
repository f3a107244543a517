add_executable(
  example_rules
  main.cpp
  block_from_below.cpp
  crate.cpp
  growing.cpp
  key_and_door.cpp
  stomping.cpp
  swimming.cpp)
ledge_target(example_rules)
set_target_properties(example_rules PROPERTIES UNITY_BUILD ON)
target_link_libraries(example_rules PRIVATE ledge::core)

foreach(
  ending IN
  ITEMS "swimming: sinks at 40 px/s, climbs out at y = 16"
        "stomping: the hero stomps is hurt"
        "block: coins from column 2"
        "growing: 30 px tall at x = 48"
        "crate: pushed off the ledge, to 81, 16"
        "key: gets to x = 80 140")
  string(REGEX MATCH "^[a-z]+" name "${ending}")
  add_test(NAME Example.rules.${name} COMMAND example_rules)
  set_tests_properties(Example.rules.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${ending}\n")
endforeach()
