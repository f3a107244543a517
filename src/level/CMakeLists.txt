find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)

target_sources(
  ledge_ledge
  PRIVATE build.cpp
          cells.cpp
          character.cpp
          ground.cpp
          guess.cpp
          level.cpp
          linked.cpp
          tiles.cpp
          links.cpp
          load.cpp
          marks.cpp
          names.cpp
          outlines.cpp
          pictures.cpp
          roles.cpp
          setting_keys.cpp
          settings_file.cpp
          settings_writer.cpp
          spawn.cpp
          standing.cpp
          survey.cpp)
target_link_libraries(ledge_ledge PRIVATE fmt::fmt tomlplusplus::tomlplusplus)
