# Makes a page one file: page.html, with the style and the scripts of PAGE bundled by esbuild.
#     cmake -DESBUILD=esbuild -DPAGE=replay -DOUTPUT=replay.html -P web/page.cmake
cmake_minimum_required(VERSION 3.18)

# Puts the bundle of the file `entry` in place of `{{slot}}`, between the tags given. It is not
# minified, since src/view/page.c finds the words to translate by the name of the function `_`.
function(fill_slot slot entry opening closing)
  execute_process(COMMAND "${ESBUILD}" ${entry} --bundle --format=esm --charset=utf8 --log-level=warning
                  WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}"
                  OUTPUT_VARIABLE bundle ENCODING UTF-8 RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "esbuild could not bundle ${entry}: ${failed}")
  endif()
  string(REPLACE "<!-- {{${slot}}} -->" "${opening}\n${bundle}${closing}" page "${page}")
  set(page "${page}" PARENT_SCOPE)
endfunction()

file(READ "${CMAKE_CURRENT_LIST_DIR}/page.html" page)
fill_slot(style style/${PAGE}.css "<style>" "</style>")
fill_slot(script ${PAGE}.js "<script type=\"module\">" "</script>")

file(WRITE "${OUTPUT}" "${page}")
