# The player serves Ledge's own programs and is no public interface, so its headers are all here.

# All that needs no SDL.
add_library(
  ledge_player STATIC
  assets.cpp
  buttons.cpp
  effects.cpp
  hero.cpp
  layout.cpp
  markers.cpp
  player.cpp
  scalable.cpp
  stage.cpp
  stage_markers.cpp
  stages.cpp
  status.cpp
  timeline.cpp)
ledge_target(ledge_player)
target_include_directories(ledge_player PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(ledge_player PUBLIC ledge::ledge PRIVATE fmt::fmt)

include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets
     ${PROJECT_SOURCE_DIR}/assets/*.png ${PROJECT_SOURCE_DIR}/assets/*.tmx
     ${PROJECT_SOURCE_DIR}/assets/*.toml ${PROJECT_SOURCE_DIR}/assets/*.tsx
     ${PROJECT_SOURCE_DIR}/assets/*.world)
ledge_embed(ledge_player ledge::player::asset_files assets.hpp ${PROJECT_SOURCE_DIR}/assets ${assets})

if(NOT LEDGE_PROGRAM)
  return()
endif()

# The desktop's window, with its tools.
add_library(ledge_window STATIC route_view.cpp tuning.cpp watched_files.cpp workbench.cpp
                                workbench_replays.cpp workbench_roles.cpp workbench_saves.cpp
                                workbench_tuning.cpp)
ledge_target(ledge_window)
target_link_libraries(ledge_window PUBLIC ledge_player PRIVATE fmt::fmt)
if(NOT LEDGE_SDL)
  target_sources(ledge_window PRIVATE no_window.cpp)
  return()
endif()
target_sources(ledge_window PRIVATE window.cpp)
target_link_libraries(ledge_window PUBLIC ledge::sdl)
if(LEDGE_PANEL)
  target_sources(ledge_window PRIVATE gui.cpp panel.cpp)
  target_link_libraries(ledge_window PRIVATE ledge_needs::imgui)
  target_compile_definitions(ledge_window PRIVATE LEDGE_IMGUI_BACKEND="${LEDGE_IMGUI_BACKEND}")
else()
  target_sources(ledge_window PRIVATE no_panel.cpp)
endif()
