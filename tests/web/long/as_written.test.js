// In the playground too, AC means that the file would pass as it is, and not by luck.

import assert from "node:assert/strict";
import { playground } from "../browser.js";
import { assertAsProgram, checkInPage, lineOf, right } from "../checking.js";
import { pageTest } from "../support.js";

const c = (...edits) => right("newgame2.c", ...edits);
const cpp = (...edits) => right("newgame2.cpp", ...edits);
const py = (...edits) => right("newgame2.py", ...edits);

/** Each row has a verdict, a file, and the text of the line to change. */
async function assertRightButFailed(page, rows) {
  for (const [verdict, file, line] of rows) {
    const found = await assertAsProgram(page, verdict, file, { answersRight: true });
    assert.match(found.text, /Every answer is right/);
    assert.ok(found.marked.includes(lineOf(file, line)), `${found.marked}\n${found.text}`);
  }
}

pageTest("an allowance turns no failure into a pass", async (open) => {
  const dirtyPython = right(
    "platforms.py",
    "def solution(board, aloc, bloc):",
    "total = 0\ndef solution(board, aloc, bloc):\n    global total",
    "return search(board, aloc, bloc)[1]",
    "total += search(board, aloc, bloc)[1]\n    return total\nsolution([[1, 1, 1]], [0, 0], [0, 2])",
  );
  const dirtyScript = right(
    "platforms.js",
    "function solution(",
    `let total = 0;
function solution(board, aloc, bloc) { return total += count(board, aloc, bloc); }
solution([[1, 1, 1]], [0, 0], [0, 2]);
function count(`,
  );
  await assertRightButFailed(await open(playground()), [
    ["RE", py("input = sys", 'sys.stdin = open("input.txt")\ninput = sys'), "input.txt"],
    ["WA", dirtyPython, "solution([[1"],
    ["WA", dirtyScript, "solution([[1"],
    ["WA", c("int main() {", 'int main() {\nfreopen("in.txt", "r", stdin);'), "in.txt"],
    ["WA", c("int main() {", 'int main() {\nfreopen("out.txt", "w", stdout);'), "out.txt"],
  ]);
});

pageTest("neither an allowance nor the sanitizers spoil a pass", async (open) => {
  const page = await open(playground());
  const deepest = "def down(n): return n and down(n - 1)\nsys.setrecursionlimit(1005); down(1002)";
  const countdown = "int down(int depth) { return depth ? down(depth - 1) : 0; }";
  for (const file of [
    py("input = sys", 'try: open("in.txt"); print(0)\nexcept OSError: pass\ninput = sys'),
    py("horse = []", `${deepest}\nhorse = []`),
    c("int main() {", 'int main() { if (fopen("in.txt", "r")) puts("0");'),
    // Only the optimiser keeps this within a browser's stack.
    c("int main() {", `${countdown} int main() { volatile int depth = 100000; down(depth);`),
    c("int main() {", 'int open, close; int main() { freopen("log.txt", "w", stderr);'),
  ]) {
    assert.deepEqual((await assertAsProgram(page, "AC", file)).warnings, []);
  }
});

pageTest("C and C++ that pass by luck are found out", async (open) => {
  // Each one's luck is certain, so that the test is.
  const unset = "int spare;\n#ifdef __OPTIMIZE__\nspare = 0;\n#endif\n";
  const reserved = "vector<int> kept; kept.reserve(9);\nkept[1] = N;";
  await assertRightButFailed(await open(playground()), [
    [
      "RE",
      c("int n, k;", "int n, k, seen[2][10];", "row[q] = nr;", "row[q] = nr; seen[0][q + 1] = 1;"),
      "seen[0]",
    ],
    [
      "RE",
      c("int main() {", `int main() {\n${unset}`, "play());", "play() + spare);"),
      "int spare",
    ],
    ["RE", cpp("cin >> N >> K;", `cin >> N >> K; ${reserved}`), "kept[1]"],
  ]);
});

pageTest("where judges differ, a pass has a warning", async (open) => {
  const page = await open(playground());
  for (const [file, line] of [
    [py("import sys", "import sys\nfrom functools import cache"), "functools"],
    [right("newgame2.js", "const D =", "[1].findLast(Boolean); const D ="), "findLast"],
    [c("int main() {", "int main() {\nvolatile int hash = 1 << 30; hash *= 31;"), "hash"],
  ]) {
    const found = await assertAsProgram(page, "AC", file);
    assert.equal(found.warnings.length, 1, found.text);
    assert.deepEqual(found.marked, [lineOf(file, line)]);
    assert.doesNotMatch(found.next, /ubmit it/);
  }
});

pageTest("a note's words fit the page and the language", async (open) => {
  const page = await open(playground());
  const textOn = async (code) =>
    (await checkInPage(page, { game: "newgame2", name: "a.py", code })).text;
  assert.match(await textOn("\n"), /There is no code to check yet/);
  const silent = await textOn("input()\n");
  assert.match(silent, /without printing anything/);
  assert.doesNotMatch(silent, /BufferedWriter/);
});
