# Finds Dear ImGui with its SDL2 backend, which not every package of it has. Otherwise it turns
# LEDGE_PANEL off. LEDGE_IMGUI_BACKEND is that backend's header, which goes by several names.
include(CheckCXXSourceCompiles)

function(ledge_find_imgui)
  ledge_find_library(imgui::imgui libimgui-dev PACKAGE imgui MODULE imgui)
  set(CMAKE_REQUIRED_LIBRARIES imgui::imgui SDL2::SDL2)
  set(CMAKE_REQUIRED_QUIET ON)
  foreach(header IN ITEMS backends/imgui_impl_sdl.h backends/imgui_impl_sdl2.h imgui_impl_sdl2.h)
    if(TARGET imgui::imgui AND NOT LEDGE_IMGUI_BACKEND)
      unset(ledge_imgui_links CACHE)
      check_cxx_source_compiles("#include <${header}>\nint main() { ImGui_ImplSDL2_Shutdown(); }"
                                ledge_imgui_links)
      if(ledge_imgui_links)
        set(LEDGE_IMGUI_BACKEND ${header} CACHE INTERNAL "")
      endif()
    endif()
  endforeach()
endfunction()

ledge_find_imgui()
if(NOT TARGET imgui::imgui OR NOT LEDGE_IMGUI_BACKEND)
  message(WARNING "Dear ImGui with its SDL2 backend (libimgui-dev) is missing, so the window has "
                  "no tuning panel.")
  set(LEDGE_PANEL OFF)
endif()
