# The last step of installing: it leaves a list of the files for uninstall.cmake. CMake's own list
# lies in the build folder, where the next test or package overwrites it.
get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}" ABSOLUTE)
set(listing "")
foreach(file IN LISTS CMAKE_INSTALL_MANIFEST_FILES)
  get_filename_component(file "${file}" ABSOLUTE)
  file(RELATIVE_PATH file "${prefix}/" "${file}")
  string(APPEND listing "${file}\n")
endforeach()
file(WRITE "$ENV{DESTDIR}${prefix}/share/malpan/installed-files" "${listing}")
