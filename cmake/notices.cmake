# Whoever publishes a page or a package passes these libraries on, and their licences ask for their
# notices.
set(ledge_library_notices
    Ledge=${CMAKE_CURRENT_LIST_DIR}/../LICENSE
    fast_float=/usr/share/doc/libfast-float-dev/copyright
    libdeflate=/usr/share/doc/libdeflate-dev/copyright
    PCRE2=/usr/share/doc/libpcre2-dev/copyright
    pugixml=/usr/share/doc/libpugixml-dev/copyright
    RapidJSON=/usr/share/doc/rapidjson-dev/copyright
    toml++=/usr/share/doc/libtomlplusplus-dev/copyright
    Zstandard=/usr/share/doc/libzstd-dev/copyright)

# ledge_notices(<result> <name>=<file>...)
function(ledge_notices result)
  set(notices "")
  foreach(entry IN LISTS ARGN)
    string(REGEX MATCH "^([^=]*)=(.*)$" entry ${entry})
    set(text "Its licence comes with its source.\n")
    if(EXISTS ${CMAKE_MATCH_2})
      file(READ ${CMAKE_MATCH_2} text)
    endif()
    string(APPEND notices "\n==== ${CMAKE_MATCH_1}\n\n${text}")
  endforeach()
  set(${result} "${notices}" PARENT_SCOPE)
endfunction()
