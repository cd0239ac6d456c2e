// The page that `malpan check --html` writes for a class.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, scratch, writePage } from "./browser.js";
import { right } from "./checking.js";
import { PHONE, assertFitsScreen, expectText, pageTest, piecesOn, textOf } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)><!--<script>";
const folder = join(scratch, "class");
mkdirSync(join(folder, "김철수"), { recursive: true });
copyFileSync(join(root, "tests/web/fixtures/red_ignored.c"), join(folder, "김철수/main.c"));
writeFileSync(join(folder, `${MARKUP}.py`), `print("</script>${MARKUP}")`);
writeFileSync(join(folder, "late.zip"), "");

const classPage = (...more) =>
  writePage(["check", "newgame2", folder, "--shrink-time=0", ...more], "", 1);
const follow = (page, name) => page.getByRole("link", { name }).first().click();

pageTest("the table and the tally lead to each report, and back", async (open) => {
  const page = await open(classPage());
  assert.equal(await textOf(page, ".card:has(table) h2"), "0 of 3 passed: 2 WA, 1 not checked");
  assert.deepEqual(await page.locator("tbody th").allTextContents(), [
    `${MARKUP}.py`,
    "late.zip",
    "김철수/main.c",
  ]);
  await expectText(page, "tbody .unsure .remark", /is not a zip/);
  await expectText(page, ".tally li", /^1.*red-ignored김철수\/main\.c$/);
  await expectText(page, ".tally li", `1Failed, with no mistake named${MARKUP}.py`);

  await follow(page, "김철수/main.c");
  await expectText(page, ".diagnosis .wrong", /red-ignored/);
  const board = page.locator(".board").first();
  const parted = await piecesOn(board);
  await board.click();
  await page.keyboard.press("Home");
  assert.notDeepEqual(await piecesOn(board), parted);

  await follow(page, "Previous file");
  await expectText(page, ".got pre", `</script>${MARKUP}`);
  await page.reload();
  await expectText(page, ".verdict .file", `${MARKUP}.py`);
  await follow(page, "All files");
  await expectText(page, "tbody :focus", `${MARKUP}.py`);
});

pageTest("right answers and warnings stand apart from failures and passes", async (open) => {
  const habits = join(scratch, "habits");
  mkdirSync(habits);
  for (const [name, ...edits] of [
    ["clean.py"],
    ["needs.py", "input = sys", 'sys.stdin = open("input.txt")\ninput = sys'],
    ["newer.py", "import sys", "import sys\nfrom functools import cache"],
    ["wrong.py", "import sys", "print(0); exit()"],
  ]) {
    writeFileSync(join(habits, name), right("newgame2.py", ...edits).code);
  }
  const page = await open(writePage(["check", "newgame2", habits, "--count=0"], "", 1));
  const tones = await page.locator("tbody tr").evaluateAll((all) => all.map((tr) => tr.className));
  assert.deepEqual(tones, ["passed", "answers-right", "passed", "failed"]);
  const [clean, needs, newer] = await page.locator("td.remark").allTextContents();
  assert.equal(clean, "");
  assert.match(needs, /^\(its answers are right\)Line 2: .*reads a file/);
  assert.match(newer, /^Warning: .*from functools import cache$/);
  assert.deepEqual(await page.locator(".tally li").allTextContents(), [
    "1Failed, with no mistake namedwrong.py",
    "1Right answers that a judge would failneeds.py",
    "1Passed, with a warningnewer.py",
  ]);

  await follow(page, "needs.py");
  await expectText(page, ".verdict.answers-right .lead", /^REEvery answer is right/);
  assert.equal(await page.locator(".warns").count(), 0);
  await follow(page, "Next file");
  await expectText(page, ".verdict.passed .notes p", /^Warning: /);
  assert.doesNotMatch(await textOf(page, ".next"), /ubmit it/);
});

/** Two programs that give the same wrong answers, for a problem that is a folder. */
function alikeClass() {
  const [sum, class_] = ["sum", "alike"].map((name) => join(scratch, name));
  [sum, class_].forEach((path) => mkdirSync(path, { recursive: true }));
  writeFileSync(join(sum, "1.in"), "1 2\n");
  writeFileSync(join(sum, "1.out"), "3\n");
  for (const [name, result] of [
    [`${MARKUP}_1`, "a - b"],
    ["Two_2", "(a - b)"],
    ["Three_3", "a + b"],
  ]) {
    const code = `a, b = map(int, input().split())\nprint(${result})\n`;
    writeFileSync(join(class_, `${name}_assignsubmission_file_a.py`), code);
  }
  return ["check", sum, class_];
}

pageTest("programs that fail alike are grouped, with an example", async (open) => {
  const page = await open(writePage(alikeClass(), "", 1), PHONE);
  await expectText(page, ".groups li", /^2These give the same wrong answers/);
  assert.deepEqual(await page.locator(".groups a").allTextContents(), [`${MARKUP} (1)`, "Two (2)"]);
  assert.deepEqual(await page.locator(".groups pre").allTextContents(), ["1 2", "3", "-1"]);
  await expectText(page, "tbody .passed .figure", "1/1");
  await assertFitsScreen(page);
});

pageTest("a student's own page has the score and the line, and not the fix", async (open) => {
  const pages = join(scratch, "pages");
  writePage([...alikeClass(), "--feedback", pages, "--find-time=120"], "", 1);
  const own = readdirSync(pages).find((name) => name.startsWith("_img")) ?? "";
  const page = await open(pathToFileURL(join(pages, own)), PHONE);
  await expectText(page, ".score", `${MARKUP}Cases passed: 0 of 1`);
  await expectText(page, ".findings .candidate", /^Line 2: .*print\(a - b\)$/);
  assert.equal(await page.locator(".findings details").count(), 0);
  await expectText(page, ".got pre", "-1");
  await assertFitsScreen(page);
});

pageTest("Back returns to the place in the tally", async (open) => {
  const page = await open(classPage(), { viewport: { width: 360, height: 300 } });
  const link = page.locator(".tally a").last();
  await link.scrollIntoViewIfNeeded();
  const place = await link.boundingBox();
  for (const goBack of [() => page.goBack(), () => follow(page, "All files")]) {
    await link.click();
    await page.locator(".verdict").waitFor();
    await goBack();
    await page.locator(".tally :focus").waitFor();
    assert.deepEqual(await link.boundingBox(), place);
  }
});

pageTest("it is in Korean, and fits a phone", async (open) => {
  const page = await open(classPage("--lang=ko"), PHONE);
  await expectText(page, ".mark", "검사 못 함");
  await assertFitsScreen(page);
  await follow(page, "김철수/main.c");
  await expectText(page, "nav a", "전체 파일");
  await assertFitsScreen(page);
});
