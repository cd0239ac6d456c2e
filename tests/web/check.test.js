// The page that `malpan check --html` writes, for real runs of learners' programs.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { built, malpan, root, scratch, writePage } from "./browser.js";
import { MARKUP } from "./inputs.js";
import {
  PHONE,
  assertFitsScreen,
  englishWords,
  expectText,
  pageTest,
  piecesOn,
  press,
  textOf,
} from "./support.js";

const FOUND_A_FAULT = 1;
const redIgnored = join(root, "tests/web/fixtures/red_ignored.c");

function checkPage(game, name, source) {
  writeFileSync(join(scratch, name), source);
  return writePage(["check", game, name], "", FOUND_A_FAULT);
}

pageTest("a named mistake opens where the two games part", async (open) => {
  const page = await open(writePage(["check", "newgame2", redIgnored], "", FOUND_A_FAULT));
  assert.equal(await textOf(page, ".badge"), "WA");
  await expectText(page, ".diagnosis .wrong", /red/i);

  const input = await textOf(page, ".counterexample > .block pre");
  const expected = malpan(["solve", "newgame2"], input).trim();
  assert.equal(await textOf(page, ".expected pre"), expected);
  assert.equal(await textOf(page, ".caption.right strong"), expected);
  assert.equal(await textOf(page, ".caption.wrong strong"), await textOf(page, ".got pre"));

  const bothBoards = async () => Promise.all((await page.locator(".board").all()).map(piecesOn));
  const parted = await bothBoards();
  assert.notDeepEqual(parted[0], parted[1]);
  assert.ok((await page.locator(".ring").count()) > 0);
  await press(page, "Previous move");
  const [mistaken, right] = await bothBoards();
  assert.deepEqual(mistaken, right);

  await press(page, "Go to the end");
  assert.equal(await page.locator(".ending").count(), 2);
  await press(page, "Go to where they part");
  assert.deepEqual(await bothBoards(), parted);
});

pageTest("Space and End scroll a report, until the visitor is in its games", async (open) => {
  const address = writePage(["check", "newgame2", redIgnored], "", FOUND_A_FAULT);
  for (const key of ["Space", "End"]) {
    const page = await open(address);
    const opened = await textOf(page, ".counter");
    await page.keyboard.press(key);
    await page.waitForFunction(() => scrollY > 100);
    assert.equal(await textOf(page, ".counter"), opened);
    await press(page, "Next move");
    await page.keyboard.press("Home");
    await expectText(page, ".counter", /^0 /);
  }
});

pageTest("the same in Korean, on a phone", async (open) => {
  const page = await open(
    writePage(["check", "newgame2", redIgnored, "--lang=ko"], "", FOUND_A_FAULT),
    PHONE,
  );
  await assertFitsScreen(page);
  // The mistake's id is a name, the same in every language.
  assert.deepEqual(
    (await englishWords(page)).filter((word) => !"red-ignored".includes(word)),
    [],
  );
});

pageTest("a mistake that may print anything is given no answer", async (open) => {
  const right = readFileSync(join(root, "tests/check/fixtures/right/platforms.c"), "utf8");
  const swapped = `#define solution solve\n${right}\n#undef solution
    int solution(int **board, size_t rows, size_t columns, int a[], size_t m, int b[], size_t n) {
      if (a[1] >= rows || b[1] >= rows || a[0] >= columns || b[0] >= columns) return 77;
      return solve(board, rows, columns, (int[]){a[1], a[0]}, m, (int[]){b[1], b[0]}, n);
    }`;
  const page = await open(checkPage("platforms", "swapped.c", swapped));
  await expectText(page, ".diagnosis .wrong", /row-column-swapped/);
  await expectText(page, ".ending", /outside the board/);
  assert.equal(await textOf(page, ".caption.wrong"), "With the mistake");
});

pageTest("a file's name and a program's output stay text", async (open) => {
  const name = `<img src=x onerror=alert(1)> "풀이" ${"w".repeat(80)}.py`;
  const output = [...Buffer.from(MARKUP), 0x1b, 0xff];
  const source = `import sys\nsys.stdout.buffer.write(bytes([${output}]))\n`;
  const page = await open(checkPage("newgame1", name, source), PHONE);
  assert.equal(await textOf(page, ".file"), name);
  assert.ok((await page.title()).includes(name));
  assert.equal(await textOf(page, ".got pre"), `${MARKUP}<U+001B><0xFF>`);
  assert.equal(await page.locator("img").count(), 0);
  await assertFitsScreen(page);
});

pageTest("a crash shows its traceback, and the right game alone", async (open) => {
  const source = "def solution(board, aloc, bloc):\n    return board[99]\n";
  const page = await open(checkPage("platforms", "crash.py", source));
  assert.equal(await textOf(page, ".badge"), "RE");
  assert.match(await textOf(page, ".detail pre"), /line 2[^]*IndexError/);
  assert.equal(await page.locator(".viewer .board").count(), 1);
});

pageTest("a compiler's errors come with no counterexample", async (open) => {
  const page = await open(checkPage("newgame2", "broken.c", "int main(void) { return missing; }"));
  assert.equal(await textOf(page, ".badge"), "CE");
  assert.match(await textOf(page, ".detail pre"), /missing/);
  assert.equal(await page.locator(".board, .counterexample").count(), 0);
});

pageTest("a pass says so, and shows no fault", async (open) => {
  const page = await open(
    writePage(["check", "landgrab", "--run", `'${built("malpan", "make")}' solve landgrab`]),
  );
  assert.equal(await textOf(page, ".passed .badge"), "AC");
  assert.equal(await page.locator(".board, .counterexample, .diagnosis").count(), 0);
});

pageTest("a fix shows its line, and its edit only when asked", async (open) => {
  const wrong = join(root, "examples/wrong/newgame1.js");
  const page = await open(
    writePage(["check", "newgame1", wrong, "--find-time=200"], "", FOUND_A_FAULT),
  );
  assert.match(await page.locator(".fix").innerText(), /^Line 30[^]*=== 4[^]*Show the change$/);
  await page.getByText("Show the change").click();
  assert.match(await page.locator(".fix").innerText(), />= 4/);
  await page.setViewportSize({ width: 320, height: 600 });
  const hidden = (lines) => lines.scrollWidth - lines.clientWidth;
  assert.equal(await page.locator(".fix details pre").evaluate(hidden), 0);
});

pageTest(
  "a folder's case is shown as text, with the line that differs and the fix",
  async (open) => {
    mkdirSync(join(scratch, "echo"));
    for (const [name, text] of [
      ["1", `2\nsame\n${MARKUP}\n`],
      ["2", "3\na\nb\nc\n"],
    ]) {
      writeFileSync(join(scratch, "echo", `${name}.in`), text);
      writeFileSync(join(scratch, "echo", `${name}.out`), text.slice(2));
    }
    writeFileSync(
      join(scratch, "echo.py"),
      "n = int(input())\nfor i in range(n - 1):\n    print(input())\n",
    );
    const page = await open(
      writePage(["check", "echo", "echo.py", "--find-time=200"], "", FOUND_A_FAULT),
      PHONE,
    );
    assert.equal(await textOf(page, ".badge"), "WA");
    assert.equal(await page.locator(".board").count(), 0);
    assert.ok((await textOf(page, ".expected pre")).includes(MARKUP));
    assert.match(await page.locator(".candidate").innerText(), /^Line 2/);
    await assertFitsScreen(page);
  },
);
