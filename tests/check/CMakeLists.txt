file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
ledge_test(check LINK ledge::ledge SOURCES ${sources})

# The project's own levels. A search is too slow without optimisation.
if(TARGET ledge_program AND CMAKE_BUILD_TYPE STREQUAL "Release")
  file(GLOB levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*/*.tmx
       ${PROJECT_SOURCE_DIR}/assets/*/*.world)
  list(FILTER levels EXCLUDE REGEX "mine/.*tmx$") # Its rooms are checked together.
  foreach(level IN LISTS levels)
    cmake_path(GET level STEM name)
    add_test(NAME OwnLevels.${name} COMMAND ledge_program check --strict ${level})
  endforeach()
endif()
