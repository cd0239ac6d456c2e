# Joins a page and all that it refers to into one file, with no tool but CMake:
#     cmake -DINPUT=web/replay.html -DOUTPUT=replay.html [-DENGINE=engine.wasm] -P web/join.cmake
# Stylesheets and scripts are put in place of their tags. A script's modules follow one another in
# one scope, each after those that it imports, so their top-level names must all differ.
cmake_minimum_required(VERSION 3.18)

set(import_pattern "import {[^}]*} from \"([^\"]+)\"")

# Adds the module to `script`, unless it is in the list `joined`.
function(join_module path)
  if(path IN_LIST joined)
    return()
  endif()
  list(APPEND joined "${path}")
  file(READ "${path}" source)
  get_filename_component(folder "${path}" DIRECTORY)
  string(REGEX MATCHALL "\n${import_pattern}" imports "${source}")
  foreach(import IN LISTS imports)
    string(REGEX REPLACE "\n${import_pattern}" "\\1" name "${import}")
    get_filename_component(imported "${name}" ABSOLUTE BASE_DIR "${folder}")
    join_module("${imported}")
  endforeach()
  string(REGEX REPLACE "\n${import_pattern};" "" source "${source}")
  string(REPLACE "\nexport {};" "" source "${source}")
  string(REPLACE "\nexport " "\n" source "${source}")
  if(source MATCHES "</script|<!--|\nimport ")
    message(FATAL_ERROR "${path} has '${CMAKE_MATCH_0}', which cannot be joined into a page")
  endif()
  set(script "${script}\n${source}" PARENT_SCOPE)
  set(joined "${joined}" PARENT_SCOPE)
endfunction()

get_filename_component(INPUT "${INPUT}" ABSOLUTE)
get_filename_component(web "${INPUT}" DIRECTORY)
file(READ "${INPUT}" page)

while(page MATCHES "<link rel=\"stylesheet\" href=\"([^\"]+)\" />")
  file(READ "${web}/${CMAKE_MATCH_1}" style)
  string(REPLACE "${CMAKE_MATCH_0}" "<style>\n${style}</style>" page "${page}")
endwhile()

while(page MATCHES "(<script [^>]*) src=\"([^\"]+)\">")
  set(tag "${CMAKE_MATCH_0}")
  set(opening "${CMAKE_MATCH_1}")
  set(script "")
  set(joined "")
  join_module("${web}/${CMAKE_MATCH_2}")
  string(REPLACE "${tag}" "${opening}>${script}" page "${page}")
endwhile()

# Hexadecimal, since CMake has no base64. Compressed by a web server, the two are about one size.
if(ENGINE)
  file(READ "${ENGINE}" engine HEX)
  string(REPLACE "{{engine}}" "${engine}" page "${page}")
endif()

file(WRITE "${OUTPUT}" "${page}")
