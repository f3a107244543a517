# The player serves Ledge's own programs and is no public interface, so its headers are all here.

# What every platform shares.
file(GLOB sources CONFIGURE_DEPENDS shared/*.cpp)
add_library(ledge_player STATIC ${sources})
ledge_target(ledge_player)
target_include_directories(ledge_player PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(ledge_player PUBLIC ledge::ledge PRIVATE fmt::fmt)

include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets
     ${PROJECT_SOURCE_DIR}/assets/*.png ${PROJECT_SOURCE_DIR}/assets/*.tmx
     ${PROJECT_SOURCE_DIR}/assets/*.toml ${PROJECT_SOURCE_DIR}/assets/*.tsx
     ${PROJECT_SOURCE_DIR}/assets/*.world)
ledge_embed(ledge_player ledge::player::asset_files shared/assets.hpp ${PROJECT_SOURCE_DIR}/assets
            ${assets})

if(NOT LEDGE_PROGRAM)
  return()
endif()

# The designer's tools, and the desktop's window around them.
file(GLOB sources CONFIGURE_DEPENDS tools/*.cpp)
add_library(ledge_window STATIC ${sources})
ledge_target(ledge_window)
target_link_libraries(ledge_window PUBLIC ledge_player PRIVATE fmt::fmt)
if(NOT LEDGE_SDL)
  target_sources(ledge_window PRIVATE window/no_window.cpp)
  return()
endif()
target_sources(ledge_window PRIVATE window/window.cpp)
target_link_libraries(ledge_window PUBLIC ledge::sdl)
if(LEDGE_PANEL)
  target_sources(ledge_window PRIVATE window/gui.cpp window/panel.cpp)
  target_link_libraries(ledge_window PRIVATE ledge_needs::imgui)
  target_compile_definitions(ledge_window PRIVATE LEDGE_IMGUI_BACKEND="${LEDGE_IMGUI_BACKEND}")
else()
  target_sources(ledge_window PRIVATE window/no_panel.cpp)
endif()
