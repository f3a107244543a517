# Also a project of its own, of the core and this program alone, for other compilers and processors.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.25)
  project(ledge_pinned LANGUAGES CXX)
  set(LEDGE_MAPS OFF CACHE BOOL "")
  set(LEDGE_UNITY ON CACHE BOOL "")
  add_subdirectory(../.. ledge)
endif()

add_executable(pinned_hashes main.cpp)
ledge_target(pinned_hashes)
target_include_directories(pinned_hashes PRIVATE .. ../../src)
target_link_libraries(pinned_hashes PRIVATE ledge::core)
add_test(NAME Determinism.LongRunsGiveThePinnedHashes COMMAND pinned_hashes)
