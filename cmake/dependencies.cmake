# The libraries that Ledge links. The installed package reads this file too.

set(ledge_ledge_links pugixml::pugixml ledge_needs::deflate ledge_needs::zstd ledge_needs::pcre2
                      fmt::fmt tomlplusplus::tomlplusplus)
set(ledge_sdl_links SDL2::SDL2)

# Defines `target` from the first of TARGETS that the CMake config of PACKAGE gives, or else from
# pkg-config's MODULE. If neither is there, it adds the name of Debian's package to `missing`.
function(ledge_find_library target debian)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "MODULE" "PACKAGE;TARGETS")
  if(NOT TARGET ${target})
    find_package(${arg_PACKAGE} CONFIG QUIET GLOBAL)
  endif()
  foreach(found IN LISTS arg_TARGETS ITEMS PkgConfig::ledge_${arg_MODULE})
    if(TARGET ${target})
      return()
    endif()
    if(found MATCHES "^PkgConfig::")
      find_package(PkgConfig QUIET)
      if(PKG_CONFIG_FOUND)
        pkg_check_modules(ledge_${arg_MODULE} QUIET IMPORTED_TARGET GLOBAL ${arg_MODULE})
      endif()
    endif()
    if(TARGET ${found})
      add_library(${target} INTERFACE IMPORTED GLOBAL)
      target_link_libraries(${target} INTERFACE ${found})
      return()
    endif()
  endforeach()
  set(missing ${missing} ${debian} PARENT_SCOPE)
endfunction()

macro(ledge_find_header debian variable)
  find_path(${variable} ${ARGN})
  mark_as_advanced(${variable})
  if(NOT ${variable})
    list(APPEND missing ${debian})
  endif()
endmacro()

# Finds what ledge::<library> links, and sets `result` to the packages that are missing. With
# HEADERS, it also finds what is needed only to compile it.
function(ledge_find_dependencies library result)
  set(missing "")
  if(library STREQUAL "ledge")
    ledge_find_library(ledge_needs::deflate libdeflate-dev PACKAGE libdeflate MODULE libdeflate
                       TARGETS libdeflate::libdeflate_shared libdeflate::libdeflate_static)
    ledge_find_library(fmt::fmt libfmt-dev PACKAGE fmt MODULE fmt)
    ledge_find_library(ledge_needs::pcre2 libpcre2-dev PACKAGE PCRE2 COMPONENTS 8BIT
                       MODULE libpcre2-8 TARGETS PCRE2::8BIT)
    ledge_find_library(pugixml::pugixml libpugixml-dev PACKAGE pugixml MODULE pugixml)
    ledge_find_library(tomlplusplus::tomlplusplus libtomlplusplus-dev PACKAGE tomlplusplus
                       MODULE tomlplusplus)
    ledge_find_library(ledge_needs::zstd libzstd-dev PACKAGE zstd MODULE libzstd
                       TARGETS zstd::libzstd zstd::libzstd_shared zstd::libzstd_static)
    if("HEADERS" IN_LIST ARGN)
      ledge_find_header(libfast-float-dev LEDGE_FAST_FLOAT_INCLUDE fast_float/fast_float.h)
      ledge_find_header(libstb-dev LEDGE_STB_INCLUDE stb_image.h PATH_SUFFIXES stb)
      ledge_find_header(rapidjson-dev LEDGE_RAPIDJSON_INCLUDE rapidjson/reader.h)
    endif()
  elseif(library STREQUAL "sdl")
    ledge_find_library(SDL2::SDL2 libsdl2-dev PACKAGE SDL2 2.0.18 MODULE sdl2
                       TARGETS SDL2::SDL2-static)
  endif()
  list(JOIN missing " " missing)
  set(${result} "${missing}" PARENT_SCOPE)
endfunction()
