// The playground finds the line too, and keeps the edit folded.

import assert from "node:assert/strict";
import { playground } from "../browser.js";
import { checkInPage, lineOf, right } from "../checking.js";
import { pageTest, textOf } from "../support.js";

for (const [name, wanted, slip] of [
  ["newgame2.js", "turn <= 1000", "turn < 1000"],
  ["platforms.py", "min(wins)", "max(wins)"],
  ["newgame2.c", "r > n", "r >= n"],
  ["platforms.cpp", "p.first >= 0", "p.first > 0"],
]) {
  pageTest(`a slip in ${name} is mended`, async (open) => {
    const page = await open(playground());
    const file = right(name, wanted, slip);
    const { marked } = await checkInPage(page, file, { findings: true });
    assert.deepEqual(marked, [lineOf(file, slip)], await textOf(page, ".findings"));
    const edit = page.locator(".fix code", { hasText: wanted });
    assert.ok(await edit.isHidden());
    await page.getByText("Show the change").click();
    assert.ok(await edit.isVisible());
  });
}

pageTest("Python's variables are followed there too", async (open) => {
  const page = await open(playground());
  await checkInPage(page, right("newgame2.py", "color[nx][ny] == 1", "color[x][y] == 1"), {
    findings: true,
  });
  assert.match(await textOf(page, ".findings .variable code:first-child"), /^cells\[/);
});
