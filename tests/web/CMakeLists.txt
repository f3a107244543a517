if(NOT EXISTS "${LEDGE_EMSCRIPTEN}")
  return()
endif()

add_test(NAME Web.PagesPlayInChromium COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/page_test.mjs)
set_tests_properties(Web.PagesPlayInChromium
                     PROPERTIES ENVIRONMENT LEDGE=$<TARGET_FILE:ledge_program> COST 100)
