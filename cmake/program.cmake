# What the program's layers need besides their sources: libraries, and files compiled in.

# The Korean catalogue, which src/base/catalogue.c reads.
find_program(MSGFMT msgfmt REQUIRED HINTS /opt/homebrew/opt/gettext/bin /usr/local/opt/gettext/bin)
set(catalogue "${PROJECT_BINARY_DIR}/ko.mo")
add_custom_command(OUTPUT "${catalogue}"
  COMMAND "${MSGFMT}" --check-format --no-hash --endianness=little
          -o "${catalogue}" "${PROJECT_SOURCE_DIR}/po/ko.po"
  DEPENDS "${PROJECT_SOURCE_DIR}/po/ko.po" VERBATIM)
malpan_embed(malpan_base korean_catalogue "${catalogue}")

# Each family's stored inputs and its templates, as FAMILY_stored and FAMILY_package.
file(GLOB folders CONFIGURE_DEPENDS src/games/*/teaching/stored src/games/*/teaching/package)
foreach(folder ${folders})
  string(REGEX MATCH "([^/]+)/teaching/([^/]+)$" family "${folder}")
  malpan_embed_folder(malpan_games ${CMAKE_MATCH_1}_${CMAKE_MATCH_2} "${folder}")
endforeach()

# Each language's harness, as LANGUAGE_harness.
file(GLOB folders CONFIGURE_DEPENDS src/languages/*/harness)
foreach(folder ${folders})
  string(REGEX MATCH "([^/]+)/harness$" language "${folder}")
  malpan_embed_folder(malpan_languages ${CMAKE_MATCH_1}_harness "${folder}")
endforeach()

# `malpan play` draws with ncurses. It must be the wide build, or Korean would be cut into bytes;
# on macOS that is the only build, and has the plain name.
if(TARGET malpan_tui)
  find_package(PkgConfig REQUIRED)
  pkg_search_module(NCURSES REQUIRED ncursesw ncurses)
  target_include_directories(malpan_tui_objects SYSTEM PRIVATE ${NCURSES_INCLUDE_DIRS})
  target_link_libraries(malpan_tui PRIVATE ${NCURSES_LINK_LIBRARIES})
endif()

# A package for a judge gets a folder's format as a validator, made of these very sources.
malpan_embed_folder(malpan_gen package_adapters "${PROJECT_SOURCE_DIR}/src/gen/harness")
file(GLOB format_sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src" src/format/*.[ch]
     src/base/columns.[ch] src/base/random.h src/base/text.[ch] src/base/utf8.[ch]
     src/base/visible.[ch] src/base/words.h)
list(FILTER format_sources EXCLUDE REGEX "/draft")
malpan_embed(malpan_gen format_sources src ${format_sources})

# `malpan open` finds an installed page from the program's own place, wherever the two are moved.
file(RELATIVE_PATH page "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/malpan/malpan.html")
set_source_files_properties(src/cli/commands/open.c PROPERTIES
                            COMPILE_DEFINITIONS "MALPAN_PAGE_FROM_PROGRAM=\"${page}\"")
