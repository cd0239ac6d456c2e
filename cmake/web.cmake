# The pages. Those of `replay` and `check` are part of the program, and need no Node.js.

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS web/*.html web/*.css web/*.js)
find_program(ESBUILD esbuild REQUIRED)
set(page_script "${PROJECT_SOURCE_DIR}/web/page.cmake")
set(web_build "${PROJECT_BINARY_DIR}/pages")
file(MAKE_DIRECTORY "${web_build}")

foreach(page replay check)
  add_custom_command(OUTPUT "${web_build}/${page}.html"
    COMMAND ${CMAKE_COMMAND} "-DESBUILD=${ESBUILD}" -DPAGE=${page}
            "-DOUTPUT=${web_build}/${page}.html" -P "${page_script}"
    DEPENDS ${page_sources} "${page_script}" VERBATIM)
  malpan_embed(malpan_view ${page}_template "${web_build}/${page}.html")
endforeach()

# The playground is the target `web`. Its tools are looked for only when it is built.
file(GLOB engine_sources CONFIGURE_DEPENDS web/engine/*.c)
file(GLOB_RECURSE engine_headers CONFIGURE_DEPENDS include/*.h src/*.h web/engine/*.h)
file(GLOB_RECURSE playground_sources CONFIGURE_DEPENDS src/base/*.c src/os/wasi/*.c src/core/*.c
     src/games/*.c web/engine/*.c src/view/json.c src/view/page_data.c src/view/page_replay.c)
list(FILTER playground_sources EXCLUDE REGEX "/games/[^/]+/teaching/")
set(playground "${PROJECT_BINARY_DIR}/malpan.html")
add_custom_command(OUTPUT "${playground}"
  COMMAND ${CMAKE_COMMAND} "-DSOURCES=${playground_sources}" "-DVERSION=${PROJECT_VERSION}"
          "-DWERROR=${MALPAN_WERROR}" "-DWORK=${web_build}" "-DOUTPUT=${playground}"
          "-DESBUILD=${ESBUILD}" -P web/playground.cmake
  DEPENDS ${playground_sources} ${engine_headers} ${page_sources} po/ko.po web/playground.cmake
          "${page_script}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMENT "Building the playground, malpan.html" VERBATIM)
add_custom_target(web DEPENDS "${playground}")
install(FILES "${playground}" DESTINATION "${CMAKE_INSTALL_DATADIR}/malpan" OPTIONAL)

# Never built by default. It puts the engine's own files in compile_commands.json, for clang-tidy.
add_library(malpan_web_engine OBJECT EXCLUDE_FROM_ALL ${engine_sources})
target_link_libraries(malpan_web_engine PRIVATE malpan_games malpan_view)
