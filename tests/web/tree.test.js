// The minimax tree, in a page of its own, in a report and in the playground; and the gallery.

import assert from "node:assert/strict";
import { join } from "node:path";
import { malpan, playground, root, writePage } from "./browser.js";
import { FACE_TO_FACE, TOO_HARD } from "./inputs.js";
import {
  PHONE,
  assertFitsScreen,
  choose,
  englishWords,
  expectAnswer,
  expectText,
  pageTest,
  piecesOn,
  press,
  tabTo,
  textOf,
} from "./support.js";

const FORK = ".AB.\n#.##\n#.##\n";

const shownSteps = (page) => page.locator(".move .step:visible").allTextContents();
const focusedStep = (page) => textOf(page, "summary:focus .step");

pageTest("a tree is opened and walked by the keys, and carries its values up", async (open) => {
  const page = await open(writePage(["analyze", "platforms", "--tree"], FORK));
  await expectAnswer(page, 3);
  assert.equal((await shownSteps(page)).length, 3);
  await tabTo(page, ".move.best > summary");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.equal(await focusedStep(page), "Move 2: B at [0,2] steps right to [0,3]");
  assert.deepEqual(await piecesOn(page.locator("summary:focus .board")), {
    A: { at: [1, 1] },
    B: { at: [0, 3] },
  });
  assert.deepEqual(await page.locator(".rule").allTextContents(), [
    "A takes the quickest win: 3.",
    "B takes the longest loss: 2. The move that led here is worth 1 + 2 = 3.",
  ]);
  await page.keyboard.press("ArrowDown");
  assert.equal(await focusedStep(page), "Move 1: A at [0,1] steps left to [0,0]");
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowLeft"]) {
    await page.keyboard.press(key);
  }
  assert.equal(await focusedStep(page), "Move 1: A at [0,1] steps down to [1,1]");
  assert.equal((await shownSteps(page)).length, 3);
});

pageTest("a tree that is cut says so", async (open) => {
  const page = await open(writePage(["analyze", "platforms", "--depth=2"], FACE_TO_FACE));
  await press(page, "Open the best line");
  await expectText(page, ".move .move .level", /^Deeper moves are left out/);
});

pageTest(
  "the playground solves nodes as they are opened, to any depth on a phone",
  async (open) => {
    const shared = { game: "platforms", input: FACE_TO_FACE, mode: "tree" };
    const page = await open(playground(shared), { ...PHONE, locale: "ko-KR" });
    await expectAnswer(page, 15);
    assert.equal(await page.locator(".move").count(), 3);
    await press(page, "최선의 진행 펼치기");
    await expectText(page, ".rule", /1 \+ 0 = 1/);
    await assertFitsScreen(page);
    assert.deepEqual(await englishWords(page), []);

    const again = await open(page.url());
    await expectText(again, ".rule", /1 \+ 0 = 1/);
    const { moves } = JSON.parse(malpan(["replay", "platforms", "--json"], FACE_TO_FACE));
    assert.deepEqual(
      await again.locator(".move[open] > summary .step").allTextContents(),
      moves.map(({ text }) => text),
    );
  },
);

pageTest("a node that takes too long can be cancelled", async (open) => {
  const page = await open(playground({ game: "platforms", input: TOO_HARD, mode: "tree" }));
  await press(page, "Cancel");
  await expectText(page, ".tree .search strong", "The search was cancelled.");
});

pageTest(
  "a report opens its tree where the mistake departs, and keeps the keys apart",
  async (open) => {
    const wrong = join(root, "examples/wrong/platforms.js");
    const page = await open(writePage(["check", "platforms", wrong], "", 1));
    await expectText(page, ".departure:visible", /^The program's value departs here/);
    const counter = await textOf(page, ".counter");
    await page.locator(".move > summary").first().click();
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    assert.equal(await textOf(page, ".counter"), counter);
  },
);

pageTest("a replay gives each move's reason", async (open) => {
  const page = await open(playground({ game: "platforms", input: FORK, turn: "1" }));
  await expectText(page, ".reason", "This wins in 3; left would lose in 2; right would lose in 2.");
});

pageTest("a match gives its reasons, and ends on where ground was first lost", async (open) => {
  const page = await open(playground({ game: "platforms", input: FORK, mode: "play" }));
  await press(page, "Left");
  await expectText(page, ".ground-lost", /here:Move 1: A at \[0,1\] steps left to \[0,0\]/);
  await expectText(page, ".ground-lost .reason", /^This loses in 2; down would win in 3;/);
  await expectText(page, ".commentary > .reason", "This wins in 1; there is no other step.");
  await press(page, "Try that move again");
  await press(page, "Down");
  await expectText(page, ".sentence", /^Move 2/);
  await press(page, "Down");
  await expectText(page, ".ground-lost", /^You never lost ground/);
});

pageTest("the gallery has the program's mistakes and examples, each with a link", async (open) => {
  const page = await open(playground({ game: "newgame2", mode: "check" }), PHONE);
  await choose(page, "Mistakes");
  const { mistakes } = JSON.parse(malpan(["mistakes", "newgame2", "--json"]));
  assert.deepEqual(
    await page.locator(".gallery .list button").allTextContents(),
    mistakes.map(({ id, description }) => id + description),
  );
  await page.getByRole("button", { name: /^red-ignored/ }).click();
  await assertFitsScreen(page);

  const { example } = JSON.parse(malpan(["mistakes", "newgame2", "red-ignored", "--json"]));
  const again = await open(page.url());
  await expectText(again, ".caption.wrong strong", String(example.got));
  await expectText(again, ".caption.right strong", String(example.expected));
  await press(again, "Watch this game");
  assert.equal(await again.locator("#input").inputValue(), example.input);
});
