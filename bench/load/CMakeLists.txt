find_package(Qt5 REQUIRED COMPONENTS Gui)
find_path(LEDGE_TILED_INCLUDE libtiled/mapreader.h REQUIRED)
find_library(LEDGE_TILED_LIBRARY tiled REQUIRED)

add_executable(bench_load main.cpp sample.cpp with_ledge.cpp with_libtiled.cpp)
ledge_target(bench_load)
target_include_directories(bench_load PRIVATE ..)
target_include_directories(bench_load SYSTEM PRIVATE ${LEDGE_TILED_INCLUDE})
target_link_libraries(bench_load PRIVATE ledge::ledge ledge_needs::deflate
                                         ledge_needs::zstd Qt5::Gui ${LEDGE_TILED_LIBRARY})
