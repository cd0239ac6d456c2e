# Builds the playground. The target `web` runs this in the project's folder, with VERSION, WERROR,
# ESBUILD, WORK (a folder for what is made on the way), OUTPUT, and two lists of sources: SEARCHING,
# which is enough to solve a game, and CHECKING, which is the rest. The environment may name a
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

# ---- The engines, and the page around them ----

if(WERROR)
  list(APPEND compile -Werror)
endif()

# engine(NAME SOURCES SCRIPTS OPTION...) has a catalogue of just what it and those scripts say.
function(engine name sources scripts)
  run(${xgettext} --from-code=UTF-8 -k_ -kN_ -ksay:2 -o "${WORK}/words.pot" ${sources} ${scripts})
  run(${msgmerge} --quiet --no-fuzzy-matching -o "${WORK}/ko.po" po/ko.po "${WORK}/words.pot")
  run(${msgfmt} --no-hash --endianness=little -o "${WORK}/ko.mo" "${WORK}/ko.po")
  run(${CMAKE_COMMAND} -DNAME=korean_catalogue "-DINPUT=${WORK}/ko.mo" "-DOUTPUT=${WORK}/ko.c"
      -P cmake/embed.cmake)
  # The stack comes first in memory, so that an overflow traps instead of overwriting data.
  run(${compile} -std=c11 -DNDEBUG -mbulk-memory -ftls-model=local-exec -Wall -Wextra -Iinclude -Isrc
      ${ARGN} "-DMALPAN_VERSION=\"${VERSION}\"" ${sources} "${WORK}/ko.c" -o "${WORK}/${name}.wasm"
      -Wl,--export=calloc,--export=free,--strip-all,--stack-first,-z,stack-size=1048576)
endfunction()

file(GLOB_RECURSE scripts web/*.js)
engine(engine "${SEARCHING};${CHECKING}" "${scripts}" -O2)
# A browser without SIMD refuses a whole module that has any, and then searches with the other.
engine(search-engine "${SEARCHING}" "" -O3 -flto -msimd128 -DMALPAN_LIBRARY)
run(node packaging/site/page.mjs "${ESBUILD}" "${WORK}" "${OUTPUT}")
