// One tab checks one failing program after another, and each gets a report of its own.

import assert from "node:assert/strict";
import { playground } from "../browser.js";
import { assertAsProgram, checkInPage, lineOf, openFile, right, solution } from "../checking.js";
import { expectText, pageTest, press } from "../support.js";

const c = (...edits) => right("newgame2.c", ...edits);
const py = (...edits) => right("platforms.py", ...edits);
const inMain = (code) => c("int main() {", `int main() {\n${code}\n`);

pageTest("no report is that of an earlier program", async (open) => {
  const page = await open(playground());
  for (const [file, verdict, line, words] of [
    [c("[nc] == 1", "[nc + 14] == 1"), "WA", "nc + 14", /out of bounds/],
    [c(">= 4", "== 4"), "WA", undefined, /exactly-four/],
    [inMain("volatile int zero = 0; n = 7 / zero; if (n) return 0;"), "RE", "7 / zero", /zero/],
    [py("r, c = me", "r, c = me[2]"), "RE", "me[2]", /IndexError/],
    [solution("examples/wrong/newgame2.js"), "WA", undefined, /red-reverses-whole-stack/],
    [c("[c] == 2", "[c + 14] == 2"), "WA", "c + 14", /out of bounds/],
  ]) {
    const found = await checkInPage(page, file);
    assert.equal(found.verdict, verdict, found.text);
    assert.match(found.text, words);
    if (line) {
      assert.deepEqual(found.marked, [lineOf(file, line)], found.text);
    } else {
      assert.doesNotMatch(found.text, /sanitizer/);
    }
  }
});

pageTest("a write through a null pointer is a crash", async (open) => {
  const page = await open(playground());
  for (const [code, isMarked] of [
    ["int *p = 0; *p = 1;", true],
    ["static int *volatile p; p[5] = 0;", true],
    ['static char *volatile p; sprintf(p, "%d", n);', false],
  ]) {
    const file = inMain(code);
    const found = await assertAsProgram(page, "RE", file);
    assert.match(found.text, /SIGSEGV/);
    assert.doesNotMatch(found.text, /before the crash/);
    assert.deepEqual(found.marked, isMarked ? [lineOf(file, code)] : [], `${code}\n${found.text}`);
  }
});

pageTest("a loop that never ends is not optimised away", async (open) => {
  const page = await open(playground());
  for (const name of ["a.c", "a.cpp"]) {
    const code = `#include <stdio.h>
int main() { int n, t = 0; scanf("%d", &n); while (n > 0) t++; printf("%d", t); }`;
    await openFile(page, { game: "newgame2", name, code });
    await press(page, "Run");
    await expectText(page, ".printed .summary", /^Over the time limit/);
  }
});

pageTest("Python evaluates annotations, as it does before 3.14", async (open) => {
  const page = await open(playground());
  const SIGNATURE = "def solution(board, aloc, bloc):";
  const annotated = "def solution(board: List[List[int]], aloc, bloc):";
  const before = (code) => py(SIGNATURE, `${code}\n${SIGNATURE}`);
  for (const [file, line] of [
    [py(SIGNATURE, annotated), annotated],
    [before("seen: Set[int] = set()"), "seen:"],
    [before("class Node:\n    def copy(self) -> Node: pass"), "def copy"],
  ]) {
    const found = await checkInPage(page, file);
    assert.equal(found.verdict, "RE", file.code);
    assert.match(found.text, /NameError/);
    assert.ok(found.marked.includes(lineOf(file, line)), found.text);
  }
  const deferred = py(SIGNATURE, annotated);
  for (const file of [
    { ...deferred, code: `from __future__ import annotations\n${deferred.code}` },
    py(SIGNATURE, `from typing import List\n${annotated}\n    local: Unknown = 0`),
  ]) {
    await assertAsProgram(page, "AC", file);
  }
});
