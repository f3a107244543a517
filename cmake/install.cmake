# What `cmake --install` installs, and CPack packs. The tree may be moved afterwards.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ledge)

# Installs pkg-config's <module>, which links lib<file>.
function(ledge_describe module file description requires)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY
             ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig OUTPUT_VARIABLE to_prefix)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}
             OUTPUT_VARIABLE include_folder)
  configure_file(cmake/library.pc.in ${module}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${module}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# Installs ledge::<library> with its layers' headers, and describes it to CMake and to pkg-config.
# The libraries are static, so their users link all that they require.
function(ledge_install library module description requires)
  if(NOT TARGET ledge_${library})
    return()
  endif()
  set_target_properties(ledge_${library} PROPERTIES EXPORT_NAME ${library})
  install(TARGETS ledge_${library} EXPORT ${library}-targets
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${library}-targets NAMESPACE ledge:: DESTINATION ${package_folder})
  foreach(layer IN LISTS ledge_${library}_layers)
    if(EXISTS ${PROJECT_SOURCE_DIR}/include/ledge/${layer})
      install(DIRECTORY include/ledge/${layer} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ledge)
    endif()
  endforeach()

  ledge_describe(${module} ledge_${library} "${description}" "${requires}")
endfunction()

ledge_install(core ledge-core "${PROJECT_DESCRIPTION}" "")
ledge_install(ledge ledge "Loads, plays and draws Tiled and LDtk maps"
              "ledge-core fmt libdeflate libpcre2-8 libzstd pugixml tomlplusplus")
ledge_install(sdl ledge-sdl "Draws Ledge's levels and reads devices with SDL2" "ledge sdl2")

if(TARGET ledge_c)
  install(TARGETS ledge_c EXPORT c-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT c-targets NAMESPACE ledge:: DESTINATION ${package_folder})
  install(FILES include/ledge/ledge.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ledge)
  ledge_describe(ledge-c ledge "Ledge's C interface" "")
endif()

write_basic_package_version_file(ledge-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/ledge-config.cmake cmake/dependencies.cmake
              ${PROJECT_BINARY_DIR}/ledge-config-version.cmake DESTINATION ${package_folder})
install(FILES README.md LICENSE TYPE DOC)
# The manual links to the examples and the headers, and the examples load the levels.
install(DIRECTORY assets docs examples include TYPE DOC)

if(LEDGE_PROGRAM)
  install(TARGETS ledge_program)
  install(DIRECTORY tiled DESTINATION ${CMAKE_INSTALL_DATADIR}/ledge)
endif()
if(TARGET ledge_manual)
  set(manual ${PROJECT_BINARY_DIR}/apps/manual)
  install(FILES ${manual}/ledge.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manual}/ledge.bash RENAME ledge
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${manual}/ledge.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
  # Debian's zsh looks in vendor-completions under /usr, and in site-functions under /usr/local.
  install(CODE "
    set(folder site-functions)
    if(CMAKE_INSTALL_PREFIX MATCHES \"(^|/DEB/.*)/usr/?$\" AND EXISTS /etc/debian_version)
      set(folder vendor-completions)
    endif()
    cmake_path(APPEND CMAKE_INSTALL_PREFIX \"${CMAKE_INSTALL_DATADIR}\" zsh \${folder}
               OUTPUT_VARIABLE folder)
    file(INSTALL \"${manual}/ledge.zsh\" RENAME _ledge DESTINATION \"\${folder}\")")
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  if(EXISTS /etc/debian_version AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_SOURCE_GENERATOR "")
  set(CPACK_PACKAGE_CONTACT "The Ledge project")
  set(CPACK_PACKAGE_VENDOR "The Ledge project")
  set(CPACK_PACKAGE_DESCRIPTION "The ledge program plays, checks and exports Tiled and LDtk levels.
The C++20 libraries load them, collide with them and move characters.")
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
  set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  if(LEDGE_MAPS)
    # The program and ledge::core work without these.
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libdeflate-dev, libfmt-dev, libpcre2-dev, libpugixml-dev, \
libsdl2-dev, libtomlplusplus-dev, libzstd-dev, pkg-config")
  endif()
  include(CPack)
endif()
