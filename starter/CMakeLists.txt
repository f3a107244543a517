cmake_minimum_required(VERSION 3.25)
project(game CXX)

find_package(ledge REQUIRED COMPONENTS sdl)

add_executable(game main.cpp)
target_link_libraries(game PRIVATE ledge::ledge ledge::sdl)
# Where the game looks for its level and art. Make it "." for a build that you give away.
target_compile_definitions(game PRIVATE GAME_FOLDER="${PROJECT_SOURCE_DIR}")
