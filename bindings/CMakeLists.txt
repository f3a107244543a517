# What pip and LuaRocks build: the folder `ledge`, with the generated calls and libledge.
cmake_minimum_required(VERSION 3.25)
project(ledge_binding LANGUAGES CXX)

set(LEDGE_HOST "" CACHE STRING "python or love")
cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH root)

# The environment may name a libledge that is built already.
set(library "$ENV{LEDGE_LIBRARY}")
if(NOT library)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
  endif()
  set(LEDGE_C ON)
  set(LEDGE_SDL OFF)
  set(LEDGE_UNITY ON)
  add_subdirectory(${root} ledge)
  set(library $<TARGET_FILE:ledge_c>)
endif()

if(LEDGE_HOST STREQUAL "python")
  set(language python)
  set(calls _calls.py)
else()
  set(language lua)
  set(calls calls.lua)
  install(DIRECTORY love/ledge DESTINATION .)
endif()
find_package(Python REQUIRED COMPONENTS Interpreter)
add_custom_target(calls ALL ${Python_EXECUTABLE} ${PROJECT_SOURCE_DIR}/generate ${language} ${calls})

include(${root}/cmake/notices.cmake)
ledge_notices(notices ${ledge_library_notices} fmt=/usr/share/doc/libfmt-dev/copyright)
file(WRITE ${PROJECT_BINARY_DIR}/LICENCES.txt "${notices}")
install(FILES ${PROJECT_BINARY_DIR}/${calls} ${PROJECT_BINARY_DIR}/LICENCES.txt DESTINATION ledge)

# It carries all that it needs but for the system's C and C++ libraries. An archive holds no links,
# so each is a copy under the name that is asked for.
set(name ${CMAKE_SHARED_LIBRARY_PREFIX}ledge${CMAKE_SHARED_LIBRARY_SUFFIX})
install(CODE "set(library \"${library}\")\nset(name ${name})" COMPONENT native)
install(CODE [[
  set(folder $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/ledge/native)
  file(MAKE_DIRECTORY ${folder})
  file(COPY_FILE ${library} ${folder}/${name})
  file(GET_RUNTIME_DEPENDENCIES LIBRARIES ${library} RESOLVED_DEPENDENCIES_VAR needed
       PRE_INCLUDE_REGEXES "deflate|fmt|pcre2|pugixml|toml|zstd" PRE_EXCLUDE_REGEXES ".")
  foreach(path IN LISTS needed)
    cmake_path(GET path FILENAME own)
    file(COPY_FILE ${path} ${folder}/${own})
  endforeach()
]] COMPONENT native)
