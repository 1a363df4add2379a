# Installs a tree that names none of its own paths, so that it can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

foreach(target Attune AttuneShared AttunePlugin attune-opt attune-bench)
  if(TARGET ${target})
    install(
      TARGETS ${target}
      EXPORT AttuneTargets
      LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}
      INCLUDES
      DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  endif()
endforeach()
install(DIRECTORY include/ TYPE INCLUDE)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/attune)
install(FILES LICENSE README.md DESTINATION ${documents})
install(
  DIRECTORY docs examples
  DESTINATION ${documents}
  PATTERN build EXCLUDE)

# Not the top of the build folder, where find_package would take them for a
# package.
set(generated ${PROJECT_BINARY_DIR}/package)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Attune)
configure_file(cmake/AttuneConfig.cmake.in ${generated}/AttuneConfig.cmake
               @ONLY)
write_basic_package_version_file(${generated}/AttuneConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES ${generated}/AttuneConfig.cmake cmake/AttuneLLVM.cmake
              ${generated}/AttuneConfigVersion.cmake DESTINATION ${package})
install(
  EXPORT AttuneTargets
  NAMESPACE Attune::
  DESTINATION ${package})

# The file names one library of LLVM's, so it needs an LLVM that has it.
if(TARGET AttuneShared)
  file(RELATIVE_PATH attune_pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
       ${CMAKE_INSTALL_PREFIX})
  string(REGEX REPLACE "/$" "" attune_pc_to_prefix ${attune_pc_to_prefix})
  file(RELATIVE_PATH attune_prefix_to_headers ${CMAKE_INSTALL_PREFIX}
       ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(cmake/attune.pc.in ${generated}/attune.pc @ONLY)
  install(FILES ${generated}/attune.pc
          DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

# CPack's settings are global, so they are a parent project's to make.
if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(release ${LLVM_VERSION_MAJOR})
  set(CPACK_PACKAGE_NAME attune-llvm${release})
  set(CPACK_PACKAGE_FILE_NAME
      ${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${PROJECT_DESCRIPTION} ${release}")
  set(CPACK_PACKAGE_CONTACT "The Attune project")
  set(CPACK_PACKAGE_DESCRIPTION
      "A plugin for opt, clang and lld, a library and a tool for GPU compilers."
  )
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # dpkg-shlibdeps does not always find this one, behind the link to it.
  if(LLVM_LIBRARY_DIR MATCHES "^/usr/lib/llvm-${release}/")
    set(CPACK_DEBIAN_PACKAGE_DEPENDS libllvm${release})
  endif()
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS llvm-${release}-dev)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clang-${release}, lld-${release}")
  # The packages for all releases hold the same paths, so one replaces another.
  set(CPACK_DEBIAN_PACKAGE_PROVIDES attune)
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS attune)
  set(CPACK_DEBIAN_PACKAGE_REPLACES attune)
  include(CPack)
endif()
