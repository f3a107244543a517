# The player serves Ledge's own programs and is no public interface, so its headers are all here.

# All that needs no SDL.
add_library(
  ledge_player STATIC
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

include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets
     ${PROJECT_SOURCE_DIR}/assets/*.png ${PROJECT_SOURCE_DIR}/assets/*.tmx
     ${PROJECT_SOURCE_DIR}/assets/*.toml ${PROJECT_SOURCE_DIR}/assets/*.tsx)
ledge_embed(ledge_player ledge::player::asset_files assets.hpp ${PROJECT_SOURCE_DIR}/assets ${assets})

add_library(ledge_window STATIC window.cpp)
ledge_target(ledge_window)
target_link_libraries(ledge_window PUBLIC ledge_player ledge::sdl)
