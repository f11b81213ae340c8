# cmake --install, and the Debian package that cpack makes.
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/puzzlelab)
install(TARGETS puzzlelab)
install(TARGETS puzzlelab_public puzzlelab_library  EXPORT puzzlelabTargets)
install(EXPORT puzzlelabTargets NAMESPACE puzzlelab:: DESTINATION ${config_folder})
install(DIRECTORY ${public_include}/puzzlelab TYPE INCLUDE)
write_basic_package_version_file(puzzlelabConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/puzzlelabConfig.cmake cmake/dependencies.cmake
  ${PROJECT_BINARY_DIR}/puzzlelabConfigVersion.cmake DESTINATION ${config_folder})
install(DIRECTORY docs examples TYPE DOC)
install(FILES README.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)

# The program writes these from its own option declarations, as it is installed.
function(puzzlelab_install_printed form path)
  set(file ${PROJECT_BINARY_DIR}/generated/printed.${form})
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:puzzlelab>\" --print ${form}
    OUTPUT_FILE \"${file}\" COMMAND_ERROR_IS_FATAL ANY)")
  cmake_path(GET path PARENT_PATH folder)
  cmake_path(GET path FILENAME name)
  install(FILES ${file} DESTINATION ${folder} RENAME ${name})
endfunction()
if(NOT CMAKE_CROSSCOMPILING)
  puzzlelab_install_printed(man ${CMAKE_INSTALL_MANDIR}/man1/puzzlelab.1)
  puzzlelab_install_printed(bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions/puzzlelab)
  puzzlelab_install_printed(zsh ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions/_puzzlelab)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "puzzlelab maintainers")
set(CPACK_PACKAGE_DESCRIPTION
  "The program, and the C++ library with its game-free search engines.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The library is static, so a program that uses it links these too.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libfmt-dev, libsimdjson-dev, libtbb-dev, libxxhash-dev, libzstd-dev, zlib1g-dev, pkg-config")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcairo2, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "slurm-client")
include(CPack)
