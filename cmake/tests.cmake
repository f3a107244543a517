find_package(GTest REQUIRED)
include(GoogleTest)

# The linter looks for its settings beside the generated units.
configure_file(tests/.clang-tidy tests/.clang-tidy COPYONLY)

option(LEDGE_UNITY_TESTS "Compile each layer's tests as one unit: a quicker first build" ON)

# ledge_test(<layer> LINK <library>... SOURCES <file>...) builds bin/<layer>_tests.
function(ledge_test layer)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;SOURCES")
  set(target ${layer}_tests)
  add_executable(${target} ${arg_SOURCES})
  ledge_target(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${target} PRIVATE ${arg_LINK} GTest::gmock GTest::gtest_main)
  if(LEDGE_UNITY_TESTS)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  else()
    target_precompile_headers(${target} PRIVATE <gmock/gmock.h>)
  endif()
  if(NOT MSVC)
    # Optimising test code costs more time than it saves.
    target_compile_options(${target} PRIVATE -O0)
  endif()
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()
