# Builds the designed suite's stored inputs, GAME/NAME.txt, into the program, with a table of them.
file(GLOB stored_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/check/suite/stored/*/*.txt)
set(stored_declarations "")
set(stored_rows "")
foreach(stored_file ${stored_files})
  string(REGEX MATCH "([^/]+)/([^/]+)\\.txt$" stored_path "${stored_file}")
  set(stored_game ${CMAKE_MATCH_1})
  set(stored_name ${CMAKE_MATCH_2})
  string(MAKE_C_IDENTIFIER "stored_${stored_game}_${stored_name}" stored_symbol)
  malpan_embed(malpan_front ${stored_symbol} "${stored_file}")
  string(APPEND stored_declarations "extern const unsigned char ${stored_symbol}[];\n")
  string(APPEND stored_rows "    {\"${stored_game}\", \"${stored_name}\", ${stored_symbol}},\n")
endforeach()

file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/embedded/stored_inputs.c CONTENT [[
#include "check/suite/design.h"
${stored_declarations}
const struct stored_input stored_inputs[] = {
${stored_rows}    {NULL, NULL, NULL}};
]])
target_sources(malpan_front PRIVATE ${CMAKE_BINARY_DIR}/embedded/stored_inputs.c)
