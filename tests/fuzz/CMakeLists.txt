set(LEDGE_FUZZ_SECONDS 30 CACHE STRING "How long run_fuzzers spends on each kind of input")
set(samples ${PROJECT_SOURCE_DIR}/tests/map/files)

foreach(name IN ITEMS calls cells files level saves)
  add_executable(fuzz_${name} ${name}.cpp)
  ledge_target(fuzz_${name})
  target_compile_definitions(fuzz_${name} PRIVATE LEDGE_SAMPLES="${samples}")
  target_link_libraries(fuzz_${name} PRIVATE ledge::ledge)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()

# Each run keeps what it learns in corpus/<name>, and leaves a failing input as <name>-crash-...
add_custom_target(run_fuzzers)
function(ledge_fuzz name fuzzer)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name})
  add_custom_target(
    run_fuzzer_${name}
    COMMAND ${fuzzer} corpus/${name} -max_total_time=${LEDGE_FUZZ_SECONDS} -timeout=5
            -malloc_limit_mb=64 -max_len=8192 -artifact_prefix=${name}- -verbosity=0
            -print_final_stats=1 ${ARGN}
    COMMENT "Fuzzing ${name}"
    VERBATIM)
  add_dependencies(run_fuzzers run_fuzzer_${name})
endfunction()

# The fuzzer rewrites one sample file, and loads another that leads to it.
function(ledge_fuzz_file file load)
  ledge_fuzz(${file} fuzz_files --file=${file} --load=${load} -seed_inputs=${samples}/${file}
             -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict)
endfunction()

target_link_libraries(fuzz_calls PRIVATE ledge::c)
ledge_fuzz(calls fuzz_calls -len_control=0)
ledge_fuzz(cells fuzz_cells)
foreach(file IN ITEMS features.tmx infinite.tmx features.tmj old.json rooms.world game.ldtk)
  ledge_fuzz_file(${file} ${file})
endforeach()
foreach(file IN ITEMS atlas.tsx crate.tx game.tiled-project tiles.png)
  ledge_fuzz_file(${file} features.tmx)
endforeach()
ledge_fuzz_file(hall.ldtkl game.ldtk)

target_compile_definitions(fuzz_saves PRIVATE LEDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
ledge_fuzz(saves fuzz_saves --seeds=corpus/saves)

# Settings, scripts, replays, and making a level of a map.
set(level_samples ${CMAKE_CURRENT_SOURCE_DIR}/level_samples)
target_compile_definitions(fuzz_level PRIVATE LEDGE_LEVEL_SAMPLES="${level_samples}")
foreach(seed IN ITEMS ${level_samples}/ledge.toml ${level_samples}/play.txt
                      ${level_samples}/run.replay ${level_samples}/level.tmx ${samples}/game.ldtk)
  cmake_path(GET seed FILENAME file)
  ledge_fuzz(level_${file} fuzz_level --file=${file} -seed_inputs=${seed}
             -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict)
endforeach()
