# The checker and the languages build as WebAssembly, ask nothing of a system, and give the same
# reports there.
# shellcheck shell=bash source=tests/support/shell.sh
source "$MALPAN_SOURCE/tests/support/shell.sh"

src=$MALPAN_SOURCE/src
mapfile -t sources < <(find "$src"/{base,os/wasi,core,format,problem,teaching,games,gen,syntax,languages,check} \
    \( -name harness -o -name package -o -name 'folder*.c' \) -prune -o -name '*.c' -print)
run "${WASI_CC:-clang}" --target=wasm32-wasi ${WASI_SYSROOT:+"--sysroot=$WASI_SYSROOT"} -std=c11 -O1 \
    -Wall -Werror -I"$src" -I"$MALPAN_SOURCE/include" -DMALPAN_VERSION='""' -Wl,-z,stack-size=1048576 \
    -o check.wasm "${sources[@]}" "$src"/view/{report_json,report_folder,report_words,findings,patch}.c \
    "$MALPAN_BUILD"/embedded/*_{stored,harness,catalogue,package}.c "$MALPAN_SOURCE/tests/check/portable.c"
expect_status 0

cat >run.mjs <<'END'
import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";
const module = new WebAssembly.Module(readFileSync("check.wasm"));
console.error(WebAssembly.Module.imports(module).map(({ name }) => name).sort().join(" "));
const wasi = new WASI({ version: "preview1" });
wasi.start(new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport, page: { convert() {} } }));
END
run node --no-warnings --experimental-wasi-unstable-preview1 run.mjs
# The search's clock, the converter of encodings, and what puts and assert need.
expect_equal "$err" 'clock_time_get convert fd_close fd_fdstat_get fd_seek fd_write proc_exit'
expect_out "$("$MALPAN_BUILD/tests/portable_check")"
expect_equal "$(jq -sc 'map(.mistakes | length)' <<<"$out")" '[1,1,1,1]'
