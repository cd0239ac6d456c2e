# The program's manifest, and the target `zip`. The playground comes from a native build.
foreach(program malpan malpan-verify)
  target_sources(${program} PRIVATE packaging/windows/malpan.rc)
endforeach()
set_source_files_properties(packaging/windows/malpan.rc PROPERTIES
                            OBJECT_DEPENDS "${PROJECT_SOURCE_DIR}/packaging/windows/malpan.manifest")

set(libarchive "${PROJECT_BINARY_DIR}/malpan-libarchive")
add_custom_command(OUTPUT "${libarchive}/archive.dll"
  COMMAND ${CMAKE_COMMAND} "-DPREFIX=${MALPAN_LIBARCHIVE}" "-DFOLDER=${libarchive}"
          "-DOBJDUMP=${CMAKE_OBJDUMP}" -P "${PROJECT_SOURCE_DIR}/packaging/windows/libarchive.cmake"
  DEPENDS packaging/windows/libarchive.cmake COMMENT "Copying libarchive" VERBATIM)
add_custom_target(libarchive DEPENDS "${libarchive}/archive.dll")
add_dependencies(malpan libarchive)

set(MALPAN_PAGE_FOLDER "${PROJECT_BINARY_DIR}/.." CACHE PATH "The folder that has malpan.html")
add_custom_target(zip
  COMMAND ${CMAKE_COMMAND} "-DWORK=${PROJECT_BINARY_DIR}" "-DPAGE=${MALPAN_PAGE_FOLDER}"
          "-DLIBEVENT=${MALPAN_LIBEVENT}"
          "-DOUTPUT=${PROJECT_BINARY_DIR}/malpan-${PROJECT_VERSION}-windows.zip"
          -P "${PROJECT_SOURCE_DIR}/packaging/windows/zip.cmake"
  COMMENT "Zipping malpan.exe with the playground" VERBATIM)
add_dependencies(zip malpan malpan-verify)
