# In the web player's build: core.wasm has the C interface up to its levels, and levels.wasm all of it.
set(header ${PROJECT_SOURCE_DIR}/include/ledge/ledge.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} levels_text)
string(REGEX REPLACE "// ==== Levels.*" "" core_text "${levels_text}")
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")

# In levels.wasm and the page, what runs on every tick is built for speed.
target_compile_options(ledge_core PRIVATE -O2)
target_compile_options(ledge_c PRIVATE -O2)

# For core.wasm, it is built again for size; the quick way and the batch a little less so.
function(ledge_small_library name options)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/src/)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  ledge_target(${name})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_compile_options(${name} PRIVATE -flto ${options})
endfunction()
ledge_small_library(small_c -Oz c/core)
ledge_small_library(small_quick "-Os;-fno-exceptions;-fno-rtti" collision/batch collision/quick)
ledge_small_library(small_core "-Oz;-fno-exceptions;-fno-rtti" base geometry character collision
                    collision/exact collision/moving collision/saving collision/storage)
set(core_links small_c small_quick small_core -Oz)
set(levels_links ledge_c -O2)

add_custom_target(ledge_javascript)
foreach(name IN ITEMS core levels)
  string(REGEX MATCHALL "LEDGE_API [a-z_* ]+ ledge_[a-z_]+[(]" exports "${${name}_text}")
  list(TRANSFORM exports REPLACE ".* (ledge_[a-z_]+)[(]" "_\\1")
  list(JOIN exports "," exports)
  add_executable(javascript_${name} EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
  set_target_properties(javascript_${name} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
  target_link_libraries(javascript_${name} PRIVATE ${${name}_links})
  target_link_options(
    javascript_${name} PRIVATE --no-entry -sSTANDALONE_WASM -sWASM_BIGINT
    -sEXPORTED_FUNCTIONS=${exports},_malloc,_free -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
    -sINITIAL_MEMORY=4MB)
  add_dependencies(ledge_javascript javascript_${name})
endforeach()
