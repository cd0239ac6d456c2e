# Builds the playground. The target `web` runs this in the project's folder, with SOURCES, VERSION,
# WERROR, ESBUILD, WORK (a folder for what is made on the way) and OUTPUT. The environment may name a
# compiler in WASI_CC and a libc in WASI_SYSROOT.
cmake_minimum_required(VERSION 3.18)

function(run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "${ARGV0} failed: ${failed}")
  endif()
endfunction()

# ---- The tools ----

string(CONCAT advice "On Debian or Ubuntu:\n"
  "  sudo apt-get install clang lld wasi-libc libclang-rt-dev-wasm32 gettext\n"
  "Elsewhere, install gettext and wasi-sdk, and set WASI_CC to wasi-sdk's clang.")

foreach(tool xgettext msgmerge msgfmt)
  find_program(${tool} ${tool} HINTS /opt/homebrew/opt/gettext/bin /usr/local/opt/gettext/bin)
  if(NOT ${tool})
    message(FATAL_ERROR "The playground needs ${tool}. ${advice}")
  endif()
endforeach()

set(compile clang)
if(DEFINED ENV{WASI_CC})
  set(compile "$ENV{WASI_CC}")
endif()
list(APPEND compile --target=wasm32-wasi -mexec-model=reactor)
if(DEFINED ENV{WASI_SYSROOT})
  list(APPEND compile "--sysroot=$ENV{WASI_SYSROOT}")
endif()

file(WRITE "${WORK}/probe.c" "#include <stdio.h>\n")
execute_process(COMMAND ${compile} "${WORK}/probe.c" -o "${WORK}/probe.wasm"
                RESULT_VARIABLE failed ERROR_VARIABLE reason)
if(failed)
  if(NOT reason)
    set(reason "clang: ${failed}\n")
  endif()
  message(FATAL_ERROR "The playground needs a clang that can build WebAssembly.\n${reason}${advice}")
endif()

# ---- The catalogue, cut down to what the playground says ----

file(GLOB scripts web/playground.js web/playground/*.js web/viewer/*.js)
run(${xgettext} --from-code=UTF-8 -k_ -kN_ -ksay:2 -o "${WORK}/playground.pot" ${SOURCES} ${scripts})
run(${msgmerge} --quiet --no-fuzzy-matching -o "${WORK}/ko.po" po/ko.po "${WORK}/playground.pot")
run(${msgfmt} --no-hash --endianness=little -o "${WORK}/ko.mo" "${WORK}/ko.po")
run(${CMAKE_COMMAND} -DNAME=korean_catalogue "-DINPUT=${WORK}/ko.mo" "-DOUTPUT=${WORK}/ko.c"
    -P cmake/embed.cmake)

# ---- The engine, and the page around it ----

if(WERROR)
  list(APPEND compile -Werror)
endif()
# The stack comes first in memory, so that an overflow traps instead of overwriting data.
run(${compile} -std=c11 -O2 -DNDEBUG -mbulk-memory -Wall -Wextra -Iinclude -Isrc -DMALPAN_LIBRARY
    "-DMALPAN_VERSION=\"${VERSION}\"" ${SOURCES} "${WORK}/ko.c" -o "${WORK}/engine.wasm"
    -Wl,--export=calloc,--export=free,--strip-all,--stack-first,-z,stack-size=1048576)
run(${CMAKE_COMMAND} "-DESBUILD=${ESBUILD}" -DPAGE=playground "-DENGINE=${WORK}/engine.wasm"
    "-DOUTPUT=${OUTPUT}" -P web/page.cmake)
