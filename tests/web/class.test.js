// The page that `malpan check --html` writes for a class.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, scratch, writePage } from "./browser.js";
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
  await expectText(page, "tbody .unsure .remark", /does not end in/);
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
