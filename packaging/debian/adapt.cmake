# CPack runs this on the installed files before it packs them. It adds what Debian's policy asks.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${share}/doc/malpan/changelog"
     "malpan (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
file(GLOB manuals "${share}/man/man1/*.1")
execute_process(COMMAND gzip -9n "${share}/doc/malpan/changelog" ${manuals}
                COMMAND_ERROR_IS_FATAL ANY)
configure_file("${CMAKE_CURRENT_LIST_DIR}/lintian-overrides" "${share}/lintian/overrides/malpan"
               COPYONLY)
file(REMOVE "${share}/malpan/installed-files") # dpkg keeps its own list
