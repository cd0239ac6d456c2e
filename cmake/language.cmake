# Compiles the Korean catalogue into the program. src/view/language.c reads it.
find_program(MSGFMT msgfmt REQUIRED HINTS /opt/homebrew/opt/gettext/bin /usr/local/opt/gettext/bin)

set(MALPAN_KOREAN_CATALOGUE "${PROJECT_BINARY_DIR}/ko.mo")
add_custom_command(OUTPUT "${MALPAN_KOREAN_CATALOGUE}"
  COMMAND "${MSGFMT}" --check-format --no-hash --endianness=little
          -o "${MALPAN_KOREAN_CATALOGUE}" "${PROJECT_SOURCE_DIR}/po/ko.po"
  DEPENDS "${PROJECT_SOURCE_DIR}/po/ko.po" VERBATIM)
malpan_embed(malpan_front korean_catalogue "${MALPAN_KOREAN_CATALOGUE}")
