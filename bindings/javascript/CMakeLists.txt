# In the web player's build: core.wasm has the C interface up to its levels, and levels.wasm all of it.
set(header ${PROJECT_SOURCE_DIR}/include/ledge/ledge.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} levels_text)
string(REGEX REPLACE "// ==== Levels.*" "" core_text "${levels_text}")
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")

# What runs on every tick is built for speed, and the rest for size.
target_compile_options(ledge_core PRIVATE -O2)

add_custom_target(ledge_javascript)
foreach(name IN ITEMS core levels)
  string(REGEX MATCHALL "LEDGE_API [a-z_* ]+ ledge_[a-z_]+[(]" exports "${${name}_text}")
  list(TRANSFORM exports REPLACE ".* (ledge_[a-z_]+)[(]" "_\\1")
  list(JOIN exports "," exports)
  add_executable(javascript_${name} EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
  set_target_properties(javascript_${name} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
  target_link_libraries(javascript_${name} PRIVATE ledge_c)
  target_link_options(
    javascript_${name} PRIVATE --no-entry -O2 -sSTANDALONE_WASM -sWASM_BIGINT
    -sEXPORTED_FUNCTIONS=${exports},_malloc,_free -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
    -sINITIAL_MEMORY=4MB)
  add_dependencies(ledge_javascript javascript_${name})
endforeach()
