# The pages. Those of `replay` and `check` are part of the program, and need only CMake.

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS web/*.html web/*.css web/*.js)
set(join_script "${PROJECT_SOURCE_DIR}/web/join.cmake")
set(web_build "${PROJECT_BINARY_DIR}/pages")
file(MAKE_DIRECTORY "${web_build}")

foreach(page replay check)
  add_custom_command(OUTPUT "${web_build}/${page}.html"
    COMMAND ${CMAKE_COMMAND} "-DINPUT=${PROJECT_SOURCE_DIR}/web/${page}.html"
            "-DOUTPUT=${web_build}/${page}.html" -P "${join_script}"
    DEPENDS ${page_sources} "${join_script}" VERBATIM)
  malpan_embed(malpan_front ${page}_template "${web_build}/${page}.html")
endforeach()
