# The pages. Those of `replay` and `check` are part of the program, and need no Node.js.

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS web/*.html web/*.css web/*.js)
find_program(ESBUILD esbuild REQUIRED)
set(page_script "${PROJECT_SOURCE_DIR}/web/page.cmake")
set(web_build "${PROJECT_BINARY_DIR}/pages")
file(MAKE_DIRECTORY "${web_build}")

foreach(page replay check class feedback)
  add_custom_command(OUTPUT "${web_build}/${page}.html"
    COMMAND ${CMAKE_COMMAND} "-DESBUILD=${ESBUILD}" -DPAGE=${page}
            "-DOUTPUT=${web_build}/${page}.html" -P "${page_script}"
    DEPENDS ${page_sources} "${page_script}" VERBATIM)
  malpan_embed(malpan_view ${page}_template "${web_build}/${page}.html")
endforeach()

# The playground and its runtimes are the target `web`. It needs Node.js and `npm ci`, and its tools
# are looked for only when it is built.
file(GLOB engine_sources CONFIGURE_DEPENDS web/engine/*.c)
file(GLOB_RECURSE engine_headers CONFIGURE_DEPENDS include/*.h src/*.h web/engine/*.h)
file(GLOB_RECURSE searching CONFIGURE_DEPENDS src/base/*.c src/os/wasi/*.c
     src/core/*.c src/games/*.c web/engine/moves.c web/engine/reply.c src/bridge/bilingual.c src/view/json.c
     src/view/page_replay.c src/view/tree.c)
list(FILTER searching EXCLUDE REGEX "/games/([^/]+/teaching|problem)/")
file(GLOB_RECURSE checking CONFIGURE_DEPENDS src/format/*.c src/problem/*.c src/teaching/*.c
     src/games/*.c src/gen/*.c src/syntax/*.c src/languages/*.c src/check/*.c src/bridge/*.c web/engine/*.c
     src/view/page_data.c
     src/view/page_report.c src/view/report_words.c src/view/report_folder.c src/view/findings.c src/view/patch.c)
list(FILTER checking EXCLUDE REGEX "/src/(languages/.*/harness/|gen/(harness/|folder_package))")
foreach(file files file_names names posix/files)
  list(APPEND checking "${PROJECT_SOURCE_DIR}/src/os/${file}.c")
endforeach()
list(REMOVE_ITEM checking ${searching})
foreach(layer games languages)
  get_target_property(embedded malpan_${layer} SOURCES)
  list(FILTER embedded INCLUDE REGEX "/embedded/")
  list(APPEND checking ${embedded})
endforeach()
file(GLOB site_sources CONFIGURE_DEPENDS packaging/site/*.mjs packaging/site/*/* package-lock.json)
file(GLOB page_texts CONFIGURE_DEPENDS examples/templates/* examples/wrong/* examples/problems/*/*
     web/sandbox/*.c web/sandbox/*.py)

set(playground "${PROJECT_BINARY_DIR}/malpan.html")
add_custom_command(OUTPUT "${playground}"
  COMMAND ${CMAKE_COMMAND} "-DSEARCHING=${searching}" "-DCHECKING=${checking}"
          "-DVERSION=${PROJECT_VERSION}" "-DWERROR=${MALPAN_WERROR}" "-DWORK=${web_build}"
          "-DOUTPUT=${playground}" "-DESBUILD=${ESBUILD}" -P web/playground.cmake
  DEPENDS ${searching} ${checking} ${engine_headers} ${page_sources} ${page_texts} ${site_sources}
          po/ko.po web/playground.cmake
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMENT "Building the playground, malpan.html" VERBATIM)
set(runtimes "${PROJECT_BINARY_DIR}/malpan-runtimes")
add_custom_command(OUTPUT "${runtimes}/LICENCES.txt"
  COMMAND node packaging/site/runtimes.mjs "${ESBUILD}" "${runtimes}"
  DEPENDS ${site_sources}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMENT "Packing Python and clang for it" VERBATIM)
add_custom_target(web DEPENDS "${playground}" "${runtimes}/LICENCES.txt")
add_dependencies(web malpan_games malpan_languages)
install(FILES "${playground}" DESTINATION "${CMAKE_INSTALL_DATADIR}/malpan" OPTIONAL)
install(DIRECTORY "${runtimes}" DESTINATION "${CMAKE_INSTALL_DATADIR}/malpan" OPTIONAL)

add_custom_target(site
  COMMAND ${CMAKE_COMMAND} -E tar cf malpan-${PROJECT_VERSION}-site.zip --format=zip
          malpan.html malpan-runtimes
  COMMENT "Zipping the playground with its runtimes" VERBATIM)
add_dependencies(site web)

# Never built by default. It puts the engine's own files in compile_commands.json, for clang-tidy.
add_library(malpan_web_engine OBJECT EXCLUDE_FROM_ALL ${engine_sources})
target_link_libraries(malpan_web_engine PRIVATE malpan_bridge malpan_gen)
