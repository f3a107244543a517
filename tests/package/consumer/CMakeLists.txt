# Somebody else's project. The test copies it out of the tree, with the examples beside it.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(LEDGE_URL)
  include(FetchContent)
  FetchContent_Declare(ledge GIT_REPOSITORY ${LEDGE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(ledge)
else()
  find_package(ledge 0.1 REQUIRED ${COMPONENTS})
endif()

set(own_tiles ledge::core)
set(hello ledge::ledge)
set(sdl_game ledge::sdl)
foreach(name IN LISTS PROGRAMS)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE ${${name}})
endforeach()
