// The playground gives the program's verdicts. long/ has more, where they take longer.

import assert from "node:assert/strict";
import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { built, hosted, playground, root, scratch } from "./browser.js";
import { assertAsProgram, checkInPage, lineOf, right, solution } from "./checking.js";
import { pageTest } from "./support.js";

const READ = "require('fs').readFileSync('/dev/stdin').toString().trim().split('\\n')";
const PRINT = "console.log(game());";
const js = (...edits) => right("newgame2.js", ...edits);
const py = (...edits) => right("newgame2.py", ...edits);

/** The page alone, with no folder beside it. */
function alone() {
  copyFileSync(built("malpan.html", "make web"), join(scratch, "malpan.html"));
  return pathToFileURL(join(scratch, "malpan.html"));
}

async function assertMarked(page, verdict, file, text, words) {
  const found = await assertAsProgram(page, verdict, file);
  assert.deepEqual(found.marked, [lineOf(file, text)], found.text);
  assert.match(found.text, words);
  assert.doesNotMatch(found.text, /malpan_/);
}

pageTest("JavaScript is checked by the one file alone", async (open) => {
  const page = await open(alone(), { allowed: /ERR_FILE_NOT_FOUND/ });
  for (const name of readdirSync(join(root, "examples/wrong")).filter((n) => n.endsWith(".js"))) {
    const { mistakes } = await assertAsProgram(page, "WA", solution(`examples/wrong/${name}`));
    assert.equal(mistakes.length, 1);
  }
  await assertAsProgram(page, "AC", right("platforms.js"));
  const ownTests = solution("tests/check/fixtures/habits/own-tests.js");
  await assertAsProgram(page, "RE", ownTests, { answersRight: true });
  await assertMarked(
    page,
    "RE",
    right("platforms.js", "]?.[next", "][next"),
    "][next",
    /TypeError/,
  );
  await assertMarked(
    page,
    "CE",
    right("platforms.js", "const go =", "const go"),
    "const go",
    /SyntaxError/,
  );
  assert.match((await checkInPage(page, py())).text, /Python could not be loaded.*malpan-runtimes/);
});

pageTest("JavaScript reads and writes in every usual way", async (open) => {
  const page = await open(playground());
  const lines =
    "const input = []; const reader = require('readline').createInterface({ input: process.stdin, output: process.stdout });";
  for (const file of [
    js(
      "'/dev/stdin'",
      "process.platform === 'linux' ? 0 : __dirname + '/a.txt'",
      PRINT,
      "process.stdout.write(String(game())); process.exit(); console.log(0);",
    ),
    js(
      `const input = ${READ};`,
      `${lines} reader.on('line', (line) => input.push(line)).on('close', () => {`,
      PRINT,
      `${PRINT} process.exit(0); });`,
    ),
    js(
      `const input = ${READ};`,
      `${lines} (async () => { for await (const line of reader) input.push(line);`,
      PRINT,
      "console.log('%d', game()); })();",
    ),
    js(
      `const input = ${READ};`,
      "let all = ''; process.stdin.on('data', (d) => (all += d)).on('end', () => { const input = all.trim().split('\\n');",
      PRINT,
      `${PRINT} });`,
    ),
    js(
      "const input = require('fs')",
      "import * as fs from 'node:fs'; import { join as j } from 'path'; await j; const input = fs",
    ),
    js(
      "const D =",
      "if (globalThis.used) throw 1; used = location = name = [1]; if (location[0] !== 1) throw 2; const D =",
    ),
  ]) {
    const { verdict, text } = await checkInPage(page, file);
    assert.equal(verdict, "AC", `${text}\n${file.code}`);
  }
  const ownFile = js("/dev/stdin", "input.txt", "'\\n'", "'\\r\\n'");
  await assertAsProgram(page, "RE", ownFile, { answersRight: true });
  await assertAsProgram(page, "RE", js("const D =", "(async () => null.x)(); const D ="));
  await assertAsProgram(page, "WA", js(PRINT, "console.log([game()]);"));
  const oddStatus = js(PRINT, `${PRINT}\nprocess.exit("done");`);
  const { verdict, marked } = await checkInPage(page, oddStatus);
  assert.deepEqual([verdict, marked], ["?", [lineOf(oddStatus, '"done"')]]);
});

pageTest("Python is checked from a static host", async (open) => {
  const page = await open(await hosted());
  await assertAsProgram(
    page,
    "AC",
    py(
      "N, K =",
      "import collections\nassert not hasattr(collections, 'used')\ncollections.used = input = open(0).readline\nN, K =",
    ),
  );
  await assertAsProgram(page, "WA", solution("examples/wrong/platforms.py"));
  await assertMarked(
    page,
    "RE",
    right("platforms.py", "0 <= nr < len(board) and", "0 <= nr and"),
    "0 <= nr and",
    /IndexError/,
  );
  await assertMarked(
    page,
    "CE",
    right("platforms.py", "r, c = me", "r, c = = me"),
    "= = me",
    /SyntaxError/,
  );
});

pageTest("C and C++ are checked from disk", async (open) => {
  const page = await open(playground());
  await assertAsProgram(page, "AC", right("platforms.cpp"));
  await assertAsProgram(page, "WA", right("newgame2.c", ">= 4", "== 4"));
  await assertMarked(
    page,
    "CE",
    right("newgame2.c", "[c] = level;", "[c] = lever;"),
    "lever",
    /error/,
  );
  await assertMarked(
    page,
    "WA",
    right("newgame2.c", "[nc] == 1", "[nc + 14] == 1"),
    "nc + 14",
    /out of bounds/,
  );
});

pageTest("a checked program reaches neither the network nor any storage", async (open) => {
  const requests = [];
  const address = await hosted((path) => requests.push(path));
  const page = await open(address, {
    allowed: /Content Security Policy|hiwire|\/(xhr|script|module)$/,
  });
  // Python can still reach the worker's globals, which are taken from JavaScript.
  const attempts = [
    `x = new XMLHttpRequest(); x.open("GET", "${address.origin}/xhr", false); x.send()`,
    `WorkerGlobalScope.prototype.importScripts.call(self, "${address.origin}/script")`,
    "indexedDB.open('malpan')",
    "localStorage.length",
    "caches.keys()",
  ];
  const code = `import sys
del sys.modules["js"]
evaluate = sys.modules["pyodide.ffi"].to_js([]).constructor.constructor
assert evaluate("return 6 * 7")() == 42
for attempt in ${JSON.stringify(attempts)}:
    try:
        evaluate(attempt)()
        print("reached", attempt)
    except Exception:
        print("refused", end=" ")
`;
  const { verdict } = await checkInPage(page, { game: "newgame2", name: "a.py", code });
  assert.equal(verdict, "WA");
  assert.equal(await page.textContent(".results .got pre"), "refused ".repeat(5).trim());
  const load = `eval("import" + "('${address.origin}/module')").catch(() => console.log("refused")); setTimeout(() => {}, 0);`;
  await checkInPage(page, { game: "newgame2", name: "a.js", code: load });
  assert.deepEqual(
    requests.filter((path) => !path.startsWith("/malpan")),
    [],
  );
});
