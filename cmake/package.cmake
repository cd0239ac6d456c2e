# Installing the program with its manual and shell completion, and packing it all with CPack.
install(TARGETS malpan malpan-verify)
install(FILES packaging/malpan-verify.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

# The manual is written from the same tables as --help, so the two cannot disagree.
if(NOT CMAKE_CROSSCOMPILING)
  add_executable(malpan_manual packaging/manual.c)
  target_link_libraries(malpan_manual PRIVATE malpan_cli)
  malpan_embed(malpan_manual manual_template packaging/malpan.1.in)
  add_custom_command(OUTPUT malpan.1 COMMAND malpan_manual malpan.1 DEPENDS malpan_manual VERBATIM)
  add_custom_target(manual ALL DEPENDS malpan.1)
  install(FILES "${PROJECT_BINARY_DIR}/malpan.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()

set(data "${CMAKE_INSTALL_DATADIR}")
install(FILES packaging/completion/malpan.bash DESTINATION "${data}/bash-completion/completions"
        RENAME malpan)
install(FILES packaging/completion/malpan.fish DESTINATION "${data}/fish/vendor_completions.d")
# Debian's zsh looks in site-functions only under /usr/local, and other systems' look nowhere else.
foreach(folder site-functions vendor-completions)
  install(FILES packaging/completion/malpan.zsh DESTINATION "${data}/zsh/${folder}" RENAME _malpan)
endforeach()
file(GLOB readmes CONFIGURE_DEPENDS README*.md CHANGELOG.md)
install(FILES ${readmes} TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The malpan maintainers" CACHE STRING "The packager, as NAME <ADDRESS>")
set(CPACK_PACKAGE_FILE_NAME
    "malpan-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Solves New Game 1 and 2, Disappearing Platforms and landgrab exactly, shows
them move by move, and tells a learner why their own program is wrong.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libarchive13t64 | libarchive13") # which is loaded, and not linked
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/packaging/debian/triggers")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/packaging/debian/adapt.cmake")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, python3, default-jdk-headless, nodejs, golang-go, mono-mcs, parallel")
include(CPack)
