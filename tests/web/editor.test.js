// Changing a board in the playground.

import assert from "node:assert/strict";
import { playground } from "./browser.js";
import { STACKING } from "./inputs.js";
import { choose, clickCell, expectAnswer, expectText, pageTest, press, tabTo } from "./support.js";

async function assertInput(page, expected) {
  const bare = (input) => input.replace(/, /g, ",").trim();
  assert.equal(bare(await page.inputValue("#input")), bare(expected));
}

pageTest("a click paints a cell, a second clears it, and Undo goes back", async (open) => {
  const page = await open(playground({ input: STACKING, mode: "edit" }));
  const painted = STACKING.replace("0 0 0 0", "0 2 0 0");
  await choose(page, "Blue");
  await clickCell(page, 1, 1);
  await assertInput(page, painted);
  assert.equal(await page.locator(".board .blue").count(), 2);
  await clickCell(page, 1, 1);
  await assertInput(page, STACKING);
  await press(page, "Undo");
  await assertInput(page, painted);
  await press(page, "Undo");
  await assertInput(page, STACKING);
});

pageTest("pieces are added, turned, moved and removed", async (open) => {
  const page = await open(playground({ input: STACKING, mode: "edit" }));
  const withFifth = (piece) => `${STACKING.replace("4 4", "4 5")}${piece}\n`;
  await choose(page, "Add or turn a piece");
  await clickCell(page, 3, 0);
  await assertInput(page, withFifth("4 1 1"));
  await clickCell(page, 3, 0);
  await assertInput(page, withFifth("4 1 4"));
  await choose(page, "Move a piece");
  await clickCell(page, 3, 0);
  await clickCell(page, 2, 1);
  await assertInput(page, withFifth("3 2 4"));
  await choose(page, "Remove a piece");
  await clickCell(page, 2, 1);
  await assertInput(page, STACKING);
});

pageTest("the answer follows each change of tiles, players and size", async (open) => {
  const page = await open(playground({ game: "platforms", input: "A.B", mode: "edit" }));
  await expectAnswer(page, 2);
  await clickCell(page, 0, 1);
  await expectAnswer(page, 0);
  await choose(page, "Place B");
  await clickCell(page, 0, 1);
  await page.getByRole("group", { name: "Rows" }).getByLabel("Larger").click();
  await assertInput(page, "[[1,1,1],[1,1,1]], [0,0], [0,1]");
  await page.getByRole("group", { name: "Columns" }).getByLabel("Smaller").click();
  await assertInput(page, "[[1,1],[1,1]], [0,0], [0,1]");
});

pageTest("the engine refuses a change that its game does not allow", async (open) => {
  const page = await open(playground({ game: "landgrab", input: "A.B", mode: "edit" }));
  await choose(page, "Place A");
  await clickCell(page, 0, 2);
  await expectText(page, ".refusal", /different tiles/);
  await assertInput(page, "A.B");
  await page.locator(".games [value=platforms]").click();
  await choose(page, "Place A");
  await clickCell(page, 0, 2);
  await assertInput(page, "[[1,1,1]], [0,2], [0,2]");
});

pageTest("the keyboard alone edits a board, and keeps its place", async (open) => {
  const page = await open(playground({ input: STACKING, mode: "edit" }));
  await tabTo(page, ".editing");
  for (const key of ["ArrowDown", "Enter", "ArrowRight", "Space"]) {
    await page.keyboard.press(key);
  }
  await assertInput(page, STACKING.replace("0 0 0 0", "1 1 0 0"));
  await expectText(page, ".editor .unseen", "Row 2, column 2: Red");
});
