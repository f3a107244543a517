cmake_minimum_required(VERSION 3.25)
project(
  ledge
  VERSION 0.1.0
  DESCRIPTION "Exact collision and characters for 2D tile-map games"
  LANGUAGES CXX)

include(CMakeDependentOption)
option(LEDGE_MAPS "Build ledge::ledge, which loads and draws maps" ON)
cmake_dependent_option(LEDGE_PROGRAM "Build ledge::sdl and the ledge program"
                       ${PROJECT_IS_TOP_LEVEL} LEDGE_MAPS OFF)
option(LEDGE_TESTS "Build the tests and examples" ${PROJECT_IS_TOP_LEVEL})
option(LEDGE_BENCH "Build the benchmarks" OFF)
option(LEDGE_FUZZ "Build the fuzzers (needs Clang)" OFF)
option(LEDGE_UNITY "Compile each folder as one unit: a quicker first build" OFF)
option(LEDGE_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
  endif()
endif()

include(cmake/targets.cmake)

# Each layer adds its own sources and dependencies to its library.
ledge_library(ledge_core core)
if(NOT MSVC)
  target_compile_options(ledge_core PRIVATE -fno-exceptions -fno-rtti)
endif()
set(ledge_layers base geometry collision character route)

if(LEDGE_MAPS)
  ledge_library(ledge_ledge ledge)
  target_link_libraries(ledge_ledge PUBLIC ledge::core)
  list(APPEND ledge_layers image map level draw game check)
endif()

if(LEDGE_PROGRAM)
  ledge_library(ledge_sdl sdl)
  target_link_libraries(ledge_sdl PUBLIC ledge::ledge)
  list(APPEND ledge_layers sdl player)
endif()

foreach(layer IN LISTS ledge_layers)
  add_subdirectory(src/${layer})
endforeach()
if(LEDGE_PROGRAM)
  add_subdirectory(apps/ledge)
endif()

if(LEDGE_TESTS)
  enable_testing()
  include(cmake/tests.cmake)
  foreach(layer IN LISTS ledge_layers)
    add_subdirectory(tests/${layer})
  endforeach()
  if(LEDGE_PROGRAM)
    add_subdirectory(tests/apps)
  endif()
  add_subdirectory(examples)
endif()
if(LEDGE_BENCH)
  add_subdirectory(bench)
endif()
if(LEDGE_FUZZ)
  add_subdirectory(fuzz)
endif()
if(LEDGE_UNITY)
  ledge_unify(${PROJECT_SOURCE_DIR})
endif()
