# malpan_embed(TARGET NAME FILE) compiles FILE into TARGET as
#     const unsigned char NAME[];    with a NUL after the last byte
#     const size_t NAME_size;        not counting that NUL
# The build runs this same file as a script to write the C.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${INPUT}" bytes HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
  file(WRITE "${OUTPUT}" "#include <stddef.h>\nconst unsigned char ${NAME}[] = {\n${bytes}0};\n"
                         "const size_t ${NAME}_size = sizeof ${NAME} - 1;\n")
  return()
endif()

function(malpan_embed target name file)
  get_filename_component(input "${file}" ABSOLUTE)
  set(output "${CMAKE_BINARY_DIR}/embedded/${name}.c")
  add_custom_command(OUTPUT "${output}"
    COMMAND ${CMAKE_COMMAND} "-DNAME=${name}" "-DINPUT=${input}" "-DOUTPUT=${output}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS "${input}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}" VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()
