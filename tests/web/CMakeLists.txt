if(NOT EXISTS "${LEDGE_EMSCRIPTEN}")
  return()
endif()

foreach(name IN ITEMS app devices engines page phone)
  add_test(NAME Web.${name} COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.mjs)
  set_tests_properties(Web.${name} PROPERTIES ENVIRONMENT LEDGE=$<TARGET_FILE:ledge_program> COST 100)
endforeach()
