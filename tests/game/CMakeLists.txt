find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
ledge_test(game LINK ledge::ledge Threads::Threads SOURCES ${sources})

target_sources(allocation_tests PRIVATE snapshot_memory.cpp)
target_link_libraries(allocation_tests PRIVATE ledge::ledge)
target_compile_definitions(game_tests PRIVATE LEDGE_GAME_FILES="${CMAKE_CURRENT_SOURCE_DIR}/files")

# Optimised, unlike the tests: the full run plays ten million ticks for each law.
add_executable(laws laws.cpp)
ledge_target(laws)
target_include_directories(laws PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(laws PRIVATE ledge::ledge)
add_test(NAME Laws.HoldInAShortRun COMMAND laws $<IF:$<CONFIG:Release>,200000,8000>)

# Ledge's own mechanics are held to what a user has.
file(GLOB mechanics CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/game/mechanics/*.hpp)
add_test(NAME Mechanics.IncludeOnlyPublicHeadersAndEachOther
         COMMAND sh -c "! grep '#include \"' \"$@\" | grep -v '\"game/mechanics/'" sh ${mechanics})
