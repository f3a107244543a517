# The first cache of the web player's build.
set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "")
set(LEDGE_UNITY ON CACHE BOOL "")
foreach(option IN ITEMS LEDGE_INSTALL LEDGE_SDL LEDGE_TESTS)
  set(${option} OFF CACHE BOOL "")
endforeach()
set(LEDGE_FAST_FLOAT_INCLUDE ${CMAKE_BINARY_DIR}/include CACHE PATH "")
set(LEDGE_STB_INCLUDE ${CMAKE_BINARY_DIR}/include CACHE PATH "")
set(LEDGE_RAPIDJSON_INCLUDE ${CMAKE_BINARY_DIR}/include CACHE PATH "")

# The map readers throw, and catch before they return. Flags in the environment are for the host.
set(CMAKE_CXX_FLAGS "-fwasm-exceptions -msimd128 -sSUPPORT_LONGJMP=0" CACHE STRING "")
set(CMAKE_C_FLAGS "-sSUPPORT_LONGJMP=0" CACHE STRING "")
set(CMAKE_EXE_LINKER_FLAGS "" CACHE STRING "")
# A trial link would have Emscripten build system libraries that the player does not use.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY CACHE STRING "")
