find_package(SDL2 2.0.18 REQUIRED GLOBAL)

target_sources(ledge_sdl PRIVATE devices.cpp renderer.cpp)
target_link_libraries(ledge_sdl PUBLIC SDL2::SDL2)
