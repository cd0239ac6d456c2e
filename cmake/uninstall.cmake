# Removes what was installed under a prefix, and needs no build:
#
#     cmake -DPREFIX=/usr/local -P cmake/uninstall.cmake
cmake_minimum_required(VERSION 3.18)

set(prefix "$ENV{DESTDIR}${PREFIX}")
set(manifest share/malpan/installed-files)
get_filename_component(prefix "${prefix}" ABSOLUTE)
if(NOT PREFIX OR NOT EXISTS "${prefix}/${manifest}")
  message(FATAL_ERROR "There is no ${manifest} under PREFIX (${PREFIX}), so nothing was removed. "
                      "If malpan came from a .deb, use apt-get remove malpan.")
endif()

file(STRINGS "${prefix}/${manifest}" files ENCODING UTF-8)
foreach(file IN LISTS files manifest)
  file(REMOVE "${prefix}/${file}")
  if(EXISTS "${prefix}/${file}")
    message(FATAL_ERROR "Cannot remove ${prefix}/${file}")
  endif()
  # Folders such as bin/ are everyone's, and malpan's own stay if someone has put a file there.
  get_filename_component(folder "${file}" DIRECTORY)
  while(folder MATCHES "/malpan(/|$)")
    execute_process(COMMAND rmdir "${prefix}/${folder}" ERROR_QUIET)
    get_filename_component(folder "${folder}" DIRECTORY)
  endwhile()
endforeach()
message(STATUS "Removed malpan from ${prefix}")
