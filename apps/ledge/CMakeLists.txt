if(NOT EXISTS ${PROJECT_SOURCE_DIR}/src/game/CMakeLists.txt)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

add_executable(ledge_program main.cpp common.cpp)
target_sources(ledge_program PRIVATE info.cpp query.cpp run.cpp)
ledge_target(ledge_program)
set_target_properties(ledge_program PROPERTIES OUTPUT_NAME ledge)
target_compile_definitions(ledge_program PRIVATE LEDGE_VERSION="${PROJECT_VERSION}")
target_link_libraries(ledge_program PRIVATE ledge::ledge CLI11::CLI11 fmt::fmt)
