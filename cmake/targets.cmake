# Gives a target the language level, warnings and floating-point rules that all of Ledge shares.
function(ledge_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF
                                             COMPILE_WARNING_AS_ERROR ${LEDGE_WERROR})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise)
  else()
    # Fused multiply-add would give different bits on different processors.
    target_compile_options(
      ${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                        -Wno-sign-conversion -Wno-missing-field-initializers)
  endif()
endfunction()

# A library that users link as ledge::<name>.
function(ledge_library target name)
  add_library(${target} STATIC)
  add_library(ledge::${name} ALIAS ${target})
  ledge_target(${target})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endfunction()
