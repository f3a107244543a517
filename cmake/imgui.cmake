# Finds Dear ImGui with its SDL2 backend, which not every package of it has. Otherwise it turns
# LEDGE_PANEL off. LEDGE_IMGUI_BACKEND is that backend's header, which goes by several names.
include(CheckCXXSourceCompiles)

function(ledge_find_imgui)
  ledge_find_library(ledge_needs::imgui libimgui-dev PACKAGE imgui MODULE imgui TARGETS imgui::imgui)
  if(NOT TARGET ledge_needs::imgui)
    return()
  endif()
  # The backend calls SDL, which therefore has to come after it when linking.
  get_target_property(imgui ledge_needs::imgui INTERFACE_LINK_LIBRARIES)
  set_property(TARGET ${imgui} APPEND PROPERTY INTERFACE_LINK_LIBRARIES SDL2::SDL2)
  set(CMAKE_REQUIRED_LIBRARIES ${imgui})
  set(CMAKE_REQUIRED_QUIET ON)
  foreach(header IN ITEMS backends/imgui_impl_sdl.h backends/imgui_impl_sdl2.h imgui_impl_sdl2.h)
    if(NOT LEDGE_IMGUI_BACKEND)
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
if(NOT TARGET ledge_needs::imgui OR NOT LEDGE_IMGUI_BACKEND)
  message(${ledge_warning} "Dear ImGui with its SDL2 backend (libimgui-dev) is missing, so the "
                           "window has no tuning panel.")
  set(LEDGE_PANEL OFF)
endif()
