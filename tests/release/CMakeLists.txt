# Built as a user's program is: with the public headers alone, and none of Ledge's own flags.
file(GLOB layers CONFIGURE_DEPENDS api/*.cpp)
add_executable(released_api main.cpp ${layers})
target_link_libraries(released_api PRIVATE ledge::sdl)
set_target_properties(released_api PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(NOT MSVC)
  # Optimising would drop calls that have to be linked.
  target_compile_options(released_api PRIVATE -O0)
endif()
add_test(NAME Release.api COMMAND released_api)

find_package(Python3 3.11 COMPONENTS Interpreter)
if(NOT Python3_FOUND OR NOT UNIX)
  message(WARNING "Without Python 3.11 and POSIX, the program is not compared with the release")
  return()
endif()
foreach(name IN ITEMS commands replays corpus)
  add_test(NAME Release.${name} COMMAND Python3::Interpreter -B -m unittest ${name}_test
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(
    Release.${name} PROPERTIES ENVIRONMENT LEDGE=$<TARGET_FILE:ledge_program>
                               SKIP_REGULAR_EXPRESSION "OK .skipped" LABELS records)
endforeach()
