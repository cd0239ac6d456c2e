// Learners' habits get the program's verdicts in the playground, and what a browser does
// differently from a judge is never held against them.

import assert from "node:assert/strict";
import { playground } from "../browser.js";
import {
  assertAsProgram,
  checkInPage,
  checkInProgram,
  lineOf,
  right,
  solution,
} from "../checking.js";
import { pageTest } from "../support.js";

const c = (...edits) => right("newgame2.c", ...edits);
const cpp = (...edits) => right("newgame2.cpp", ...edits);
const py = (...edits) => right("newgame2.py", ...edits);

pageTest("habits in Python", async (open) => {
  const page = await open(playground());
  const ownTests = solution("tests/check/fixtures/habits/own-tests.py");
  await assertAsProgram(page, "WA", ownTests, { answersRight: true });
  const files =
    'import os, sys; os.chdir("C:/boj"); sys.stdin = open("in.txt"); sys.stdout = open("out.txt", "w")';
  assert.match(
    (await assertAsProgram(page, "WA", py("import sys", files, ">= 4", "> 4"))).text,
    /reads a file/,
  );
  const onThread =
    "\n\nimport threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(1)).start()";
  await assertAsProgram(page, "WA", { game: "newgame2", name: "a.py", code: onThread });
  await assertAsProgram(page, "RE", py("import sys", "import sys, helper"));
  await assertAsProgram(page, "RE", right("platforms.py", "board[r][c] = 0", "pass"));
  await assertAsProgram(page, "CE", { ...py(), game: "platforms" });
  for (const name of ["newgame1.py", "newgame2.py", "landgrab.py"]) {
    await assertAsProgram(page, "WA", solution(`examples/wrong/${name}`));
  }
});

pageTest("habits in C and C++", async (open) => {
  const page = await open(playground());
  await assertAsProgram(page, "AC", solution("tests/check/fixtures/habits/own-main.cpp"));
  await assertAsProgram(page, "WA", solution("examples/wrong/newgame2.cpp"));
  await assertAsProgram(page, "AC", right("platforms.c"));
  const studio =
    'void main() { freopen("C:\\\\in.txt", "r", stdin); freopen("out.txt", "w", stdout); system("cls"); clock();';
  await assertAsProgram(
    page,
    "CE",
    c(
      "<stdio.h>",
      '"stdafx.h"\n#include <stdlib.h>\n#include <time.h>',
      "int main() {",
      studio,
      'scanf("%d %d"',
      'scanf_s("%d %d"',
    ),
    { answersRight: true },
  );
  // As written, what comes of a missing return is up to the compiler. The mistake behind it is not.
  const { mistakes } = await assertAsProgram(
    page,
    "WA",
    cpp(
      ">= 4",
      "== 4",
      "<algorithm>",
      "<bits/stdc++.h>",
      "void carry",
      "int carry",
      "int main() {",
      'int main() { ifstream cin("../data.txt");',
    ),
  );
  assert.deepEqual(mistakes, ["exactly-four"]);
  await assertAsProgram(
    page,
    "AC",
    cpp("int main() {", "int link[9]; main() { link[cin.get() % 9] = 1; cin.unget();"),
  );
  const crash = cpp("if (red) rev", "if (from.size() == 3) from.at(7); if (red) rev");
  const found = await assertAsProgram(page, "RE", crash);
  assert.match(found.text, /out_of_range/);
  assert.deepEqual(found.marked, [lineOf(crash, ".at(7)")]);
  await assertAsProgram(page, "RE", right("platforms.c", "map[y][x] = 0;", ""));
});

pageTest("a right program that the browser cannot run is not blamed", async (open) => {
  const page = await open(playground());
  const deep = solution("tests/check/fixtures/generous/deep-recursion.js");
  for (const [file, words] of [
    [{ ...deep, game: "newgame2" }, /browser's stack/],
    [
      right("newgame2.js", "const D =", "require('assert').ok(process.memoryUsage()); const D ="),
      /judge may have/,
    ],
    [py("import sys", "import sys, resource"), /judge may have/],
    [c("play());", "(int)((play() * (1L << 40)) >> 40));"), /4 bytes/],
    [
      cpp(
        "int main() {",
        "int main() try {",
        "cout << t;",
        "throw t;",
        "cout << -1;\n}",
        "cout << -1;\n} catch (int t) { cout << t; }",
      ),
      /exception/,
    ],
    [cpp("cin >> N >> K;", "cin >> N >> K; int seen[N] = {0};"), /clang/],
    [
      cpp(
        "int y, x, d; };",
        "int y, x, d; bool operator<(Horse &o) { return d < o.d; } };",
        "cout << -1;",
        "sort(horses.begin(), horses.end()); cout << -1;",
      ),
      /const parameters/,
    ],
  ]) {
    assert.equal(checkInProgram(file, "--count=0").verdict, "AC");
    const { verdict, text } = await checkInPage(page, file);
    assert.equal(verdict, "?", text);
    assert.match(text, words);
  }
  // A mistake that accounts for every run leaves no doubt.
  await assertAsProgram(page, "WA", c("int n, k;", "int n, k; long unused;", ">= 4", "== 4"));
});

pageTest("JavaScript that spoils its worker gets a new one for each case", async (open) => {
  const spoils = "if ([].used) throw 1; Array.prototype.used = true; const D =";
  await assertAsProgram(await open(playground()), "AC", right("newgame2.js", "const D =", spoils));
});
