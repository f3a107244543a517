ledge_test(c LINK ledge::c ledge::ledge SOURCES interface_test.cpp observer_test.cpp)
target_compile_definitions(c_tests PRIVATE LEDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

function(ledge_c_program name)
  add_executable(${name} ${ARGN})
  # A sanitized library needs the sanitizers' C++ runtime.
  set_target_properties(${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX
                                           COMPILE_WARNING_AS_ERROR ${LEDGE_WERROR})
  target_compile_options(${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-Wall -Wextra -pedantic>)
  target_link_libraries(${name} PRIVATE ledge::c)
endfunction()

# tests/bindings runs these two beside the other hosts. layout.c has only to compile.
ledge_c_program(conformance_c conformance.c layout.c)
add_executable(conformance_cpp conformance.cpp)
ledge_target(conformance_cpp)
target_link_libraries(conformance_cpp PRIVATE ledge::ledge)

ledge_c_program(example_hello_c ${PROJECT_SOURCE_DIR}/examples/hello.c)
add_test(NAME Example.hello_c.Runs COMMAND example_hello_c WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(Example.hello_c.Runs PROPERTIES PASS_REGULAR_EXPRESSION "^The hero ran 83.25 px")
add_test(NAME Example.hello_c.IsQuotedWhole
         COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/examples/hello.c
                 -DPAGE=${PROJECT_SOURCE_DIR}/docs/c.md -P ${PROJECT_SOURCE_DIR}/examples/quoted.cmake)
