target_sources(ledge_ledge PRIVATE aseprite.cpp image.cpp stb_decode.cpp stb_encode.cpp)
if(NOT MSVC)
  # Unoptimised, stb makes every test that opens a picture slow.
  set_source_files_properties(stb_decode.cpp stb_encode.cpp TARGET_DIRECTORY ledge_ledge
                              PROPERTIES COMPILE_OPTIONS "-O2;-Wno-unused-function")
endif()
