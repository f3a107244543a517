# Fails unless the page holds the source, letter for letter.
file(READ ${SOURCE} source)
file(READ ${PAGE} page)
string(FIND "${page}" "${source}" place)
if(place EQUAL -1)
  message(FATAL_ERROR "${PAGE} no longer quotes ${SOURCE}")
endif()
