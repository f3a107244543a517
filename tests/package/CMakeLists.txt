# These use Ledge from outside the tree. A sanitized library could not be linked there.
if(NOT LEDGE_INSTALL OR NOT CMAKE_BUILD_TYPE STREQUAL Release OR NOT EXISTS /etc/debian_version)
  return()
endif()

set(run ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_BINARY_DIR})
add_test(NAME Package.pack COMMAND ${run} pack)
set_tests_properties(Package.pack PROPERTIES FIXTURES_SETUP packages)
foreach(case IN ITEMS same_files find_package core_alone pkg_config headers man_page
                      completions)
  add_test(NAME Package.${case} COMMAND ${run} ${case})
  set_tests_properties(Package.${case} PROPERTIES FIXTURES_REQUIRED packages)
endforeach()
add_test(NAME Package.fetch_core COMMAND ${run} fetch_core)
