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
  if(LEDGE_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC would spend a tenth of a large unit's time collecting garbage.
    target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=786432)
  endif()
endfunction()

# A library that users link as ledge::<name>.
function(ledge_library target name)
  add_library(${target} STATIC)
  add_library(ledge::${name} ALIAS ${target})
  ledge_target(${target})
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT LEDGE_INSTALL)
    # Another project compiles only the libraries that it links.
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endfunction()

# Compiles each folder's sources as one unit, for every target in and below a directory that has
# not chosen otherwise. Reading the standard headers once, not once a file, makes the linter and
# the sanitizer build several times quicker. Clang's analyser looks into the files that a unit
# includes only if the unit's name has "UnifiedSource" in it.
function(ledge_unify directory)
  get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    get_target_property(unified ${target} UNITY_BUILD)
    if(unified OR NOT type MATCHES "EXECUTABLE|STATIC_LIBRARY|SHARED_LIBRARY")
      continue()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC would take each included source for a header.
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${directory})
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME group)
      set_source_files_properties(${source} TARGET_DIRECTORY ${target}
                                  PROPERTIES UNITY_GROUP UnifiedSource_${group})
    endforeach()
  endforeach()
  get_directory_property(children DIRECTORY ${directory} SUBDIRECTORIES)
  foreach(child IN LISTS children)
    ledge_unify(${child})
  endforeach()
endfunction()
