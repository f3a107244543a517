# The player serves Ledge's own programs and is no public interface, so its headers are all here.

file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets
     ${PROJECT_SOURCE_DIR}/assets/*.png ${PROJECT_SOURCE_DIR}/assets/*.tmx
     ${PROJECT_SOURCE_DIR}/assets/*.toml ${PROJECT_SOURCE_DIR}/assets/*.tsx)
list(TRANSFORM assets PREPEND ${PROJECT_SOURCE_DIR}/assets/ OUTPUT_VARIABLE asset_paths)
list(JOIN assets "," asset_names)
add_custom_command(
  OUTPUT asset_bytes.cpp
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/assets -DNAMES=${asset_names}
          -DOUTPUT=asset_bytes.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${asset_paths} embed.cmake
  COMMENT "Embedding assets/"
  VERBATIM)

set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/asset_bytes.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# All that needs no SDL.
add_library(
  ledge_player STATIC
  ${CMAKE_CURRENT_BINARY_DIR}/asset_bytes.cpp
  assets.cpp
  buttons.cpp
  hero.cpp
  layout.cpp
  player.cpp
  scalable.cpp
  status.cpp)
ledge_target(ledge_player)
target_include_directories(ledge_player PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(ledge_player PUBLIC ledge::ledge)

add_library(ledge_window STATIC window.cpp)
ledge_target(ledge_window)
target_link_libraries(ledge_window PUBLIC ledge_player ledge::sdl)
