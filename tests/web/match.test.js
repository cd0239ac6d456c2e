// Playing the perfect opponent in the playground.

import assert from "node:assert/strict";
import { malpan, playground } from "./browser.js";
import { FACE_TO_FACE, TOO_HARD } from "./inputs.js";
import {
  PHONE,
  assertFitsScreen,
  choose,
  clickCell,
  expectText,
  pageTest,
  piecesOn,
  press,
  textOf,
} from "./support.js";

const match = (shared) =>
  playground({ game: "platforms", input: FACE_TO_FACE, mode: "play", ...shared });

async function followHintsToTheEnd(page) {
  await press(page, "Hints");
  const next = page.locator(".steps .best, .ending").first();
  while (await next.evaluate((element) => element.matches(".best"))) {
    await next.click();
  }
}

for (const [game, side, verdict, outcome] of [
  ["platforms", "A", "You win!", "A wins in 15 moves"],
  ["platforms", "B", "The computer wins.", "A wins in 15 moves"],
  ["landgrab", "B", "The game is over.", "the game lasts 8 moves"],
]) {
  pageTest(`the best play as ${side} in ${game} lasts as long as the answer`, async (open) => {
    const page = await open(match({ game }));
    await choose(page, `Play as ${side}`);
    await followHintsToTheEnd(page);
    assert.equal(await textOf(page, ".turn"), verdict);
    assert.equal(await textOf(page, ".ending"), outcome);
  });
}

pageTest("the hints are those of malpan analyze, and fit a phone", async (open) => {
  const input = "....\n.A#.\n....\n#..B\n";
  const page = await open(match({ input }), PHONE);
  await press(page, "Hints");
  await page.locator(".choice text").first().waitFor();
  const { moves } = JSON.parse(malpan(["analyze", "platforms", "--json"], input));
  const shown = await page
    .locator(".choice")
    .evaluateAll((choices) =>
      choices.map((choice) => `${choice.getAttribute("transform")} ${choice.textContent}`),
    );
  const expected = moves.map(
    ({ to: [row, column], length }) =>
      `translate(${column * 100} ${row * 100}) ${"BA"[length % 2]} ${length}`,
  );
  assert.deepEqual(shown.sort(), expected.sort());
  await assertFitsScreen(page);
});

pageTest(
  "only legal steps are taken, by key or click, and Undo takes back a pair",
  async (open) => {
    const page = await open(match());
    const board = page.locator(".board");
    const start = await piecesOn(board);
    await page.keyboard.press("ArrowLeft");
    await clickCell(page, 0, 0);
    assert.deepEqual(await piecesOn(board), start);

    await page.keyboard.press("ArrowUp");
    await expectText(page, ".sentence", /^Move 2: B/);
    const afterTwo = await piecesOn(board);
    assert.deepEqual(afterTwo.A.at, [1, 0]);
    await clickCell(page, 1, 1);
    await expectText(page, ".sentence", /^Move 4: B/);
    assert.equal(await page.locator(".board .none").count(), 4);

    assert.deepEqual(
      await piecesOn((await open(page.url())).locator(".board")),
      await piecesOn(board),
    );
    await press(page, "Undo");
    assert.deepEqual(await piecesOn(board), afterTwo);
    await press(page, "Start again");
    assert.deepEqual(await piecesOn(board), start);
    assert.equal(await page.locator(".board .none").count(), 0);
  },
);

pageTest("a link's moves stop at the first that is not legal", async (open) => {
  const page = await open(match({ path: "0090" }));
  await expectText(page, ".sentence", "Move 2: B at [2,4] steps up to [1,4]");
  assert.match(page.url(), /&path=00&/);
});

pageTest("a match can be over before it begins", async (open) => {
  const page = await open(match({ input: "A#B" }));
  await expectText(page, ".turn", "The computer wins.");
});

pageTest("the opponent's thinking can be cancelled, and the move taken back", async (open) => {
  const page = await open(match({ input: TOO_HARD }));
  await press(page, "Down");
  await expectText(page, ".turn", "The computer is thinking…");
  await press(page, "Cancel");
  await expectText(page, ".match .search strong", "The search was cancelled.");
  await press(page, "Undo");
  await expectText(page, ".turn", "Your move");
  assert.ok(await page.locator(".match .search").isHidden());
});

pageTest("a change of side after the end begins a new match, which Undo leaves", async (open) => {
  const page = await open(match({ input: "A.#B", side: "B" }));
  await expectText(page, ".turn", "The computer wins.");
  await choose(page, "Play as A");
  await expectText(page, ".turn", "Your move");
  await expectText(page, ".sentence", "The starting position");
  await press(page, "Undo");
  await expectText(page, ".turn", "The computer wins.");
  assert.equal(await page.inputValue(".side :checked"), "B");
});

pageTest("Start again can be undone, after new moves and a reload too", async (open) => {
  const page = await open(match({ path: "0000" }));
  const before = await piecesOn(page.locator(".board"));
  await press(page, "Start again");
  await press(page, "Down");
  await expectText(page, ".sentence", /^Move 2: B/);
  await page.reload();
  await press(page, "Undo");
  await expectText(page, ".sentence", "The starting position");
  await press(page, "Undo");
  assert.deepEqual(await piecesOn(page.locator(".board")), before);
});

pageTest("after a side is chosen by keyboard, the arrow keys move", async (open) => {
  for (const [key, side] of [
    ["ArrowRight", "B"],
    ["Space", "A"],
  ]) {
    const page = await open(match());
    await page.locator(".side :checked").focus();
    await page.keyboard.press(key);
    await expectText(page, ".turn", "Your move");
    await page.keyboard.press("ArrowUp");
    await expectText(page, ".commentary p", new RegExp(`: ${side} at .* steps up`));
    assert.equal(await page.inputValue(".side :checked"), side);
  }
});
