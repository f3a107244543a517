ledge_test(
  draw
  LINK ledge::ledge
  SOURCES camera_test.cpp
          editor_test.cpp
          ldtk_look_test.cpp
          overlay_test.cpp
          raster_test.cpp
          render_test.cpp
          scene_test.cpp
          sprite_test.cpp)
