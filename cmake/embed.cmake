# Compiles files into a target. The build runs this same file as a script to write the C.
#
#     malpan_embed(TARGET NAME FILE)            const unsigned char NAME[], with a NUL after it
#     malpan_embed_folder(TARGET NAME FOLDER)   const struct embedded_file NAME[]: base/embedded.h
if(CMAKE_SCRIPT_MODE_FILE)
  function(read_bytes file)
    file(READ "${file}" bytes HEX)
    string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
    set(bytes "{\n${bytes}0}" PARENT_SCOPE)
  endfunction()

  if(IS_DIRECTORY "${INPUT}")
    set(code "#include \"base/embedded.h\"\nconst struct embedded_file ${NAME}[] = {\n")
    foreach(file ${FILES})
      read_bytes("${INPUT}/${file}")
      string(APPEND code "{\"${file}\", (const char *)(const unsigned char[])${bytes}},\n")
    endforeach()
    file(WRITE "${OUTPUT}" "${code}{0, 0}};\n")
  else()
    read_bytes("${INPUT}")
    file(WRITE "${OUTPUT}" "const unsigned char ${NAME}[] = ${bytes};\n")
  endif()
  return()
endif()

function(malpan_embed target name path)
  get_filename_component(input "${path}" ABSOLUTE)
  set(output "${CMAKE_BINARY_DIR}/embedded/${name}.c")
  list(TRANSFORM ARGN PREPEND "${input}/" OUTPUT_VARIABLE files)
  add_custom_command(OUTPUT "${output}"
    COMMAND ${CMAKE_COMMAND} "-DNAME=${name}" "-DINPUT=${input}" "-DFILES=${ARGN}"
            "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS "${input}" ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}" VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()

function(malpan_embed_folder target name folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
  list(FILTER files EXCLUDE REGEX "__pycache__|(^|/)\\.|~$")
  malpan_embed(${target} ${name} "${folder}" ${files})
endfunction()
