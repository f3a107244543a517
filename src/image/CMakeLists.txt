find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED stb)
pkg_check_modules(image_deflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)

target_sources(ledge_ledge PRIVATE aseprite.cpp image.cpp stb_decode.cpp stb_encode.cpp)
# Only stb's headers are used: it is compiled into stb_decode.cpp and stb_encode.cpp.
target_include_directories(ledge_ledge SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
target_link_libraries(ledge_ledge PRIVATE PkgConfig::image_deflate)
if(NOT MSVC)
  # Unoptimised, stb makes every test that opens a picture slow.
  set_source_files_properties(stb_decode.cpp stb_encode.cpp TARGET_DIRECTORY ledge_ledge
                              PROPERTIES COMPILE_OPTIONS "-O2;-Wno-unused-function")
endif()
