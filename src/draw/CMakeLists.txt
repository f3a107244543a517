target_sources(
  ledge_ledge
  PRIVATE blend.cpp
          camera.cpp
          coverage.cpp
          map_pictures.cpp
          nine_slice.cpp
          outlines.cpp
          overlay.cpp
          path.cpp
          quad.cpp
          rasterise.cpp
          render.cpp
          scene.cpp
          scenery.cpp
          sprite.cpp
          text.cpp)
