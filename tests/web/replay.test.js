// The page that `malpan replay --html` writes, and the viewer that all pages share.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { malpan, writePage } from "./browser.js";
import { ENDLESS, FACE_TO_FACE, STACKING, thousandTurns } from "./inputs.js";
import {
  PHONE,
  assertFitsScreen,
  englishWords,
  expectAnswer,
  expectText,
  pageTest,
  piecesOn,
  press,
  tabTo,
  textOf,
} from "./support.js";

const replayPage = (game, input, ...options) => writePage(["replay", game, ...options], input);
const slideTo = (page, step) => page.getByRole("slider").fill(String(step));

pageTest("stacks are drawn in order with their arrows, forwards and back", async (open) => {
  const page = await open(replayPage("newgame2", STACKING));
  const board = page.locator(".board");
  const start = await piecesOn(board);
  await expectAnswer(page, 1);
  await press(page, "Next move");
  const { 1: carried, 2: carrier } = await piecesOn(board);
  assert.deepEqual([carried.at, carried.level, carrier.level], [[0, 1], 1, 0]);
  await press(page, "Next move");
  await expectText(
    page,
    ".sentence",
    /^Turn 1: piece 2 .* piece 1 onto red at \(1,3\); they swap$/,
  );
  await press(page, "Go to the end");
  assert.deepEqual(await piecesOn(board), {
    1: { at: [0, 2], level: 0, direction: "right" },
    2: { at: [0, 2], level: 1, direction: "right" },
    3: { at: [0, 2], level: 2, direction: "up" },
    4: { at: [0, 2], level: 3, direction: "left" },
  });
  await expectText(page, ".ending", /A stack of 4/);
  await press(page, "Go to the start");
  assert.deepEqual(await piecesOn(board), start);
});

pageTest("tiles vanish behind the players, and come back", async (open) => {
  const page = await open(replayPage("platforms", FACE_TO_FACE));
  const tilesInSight = () =>
    page
      .locator(".board .slab")
      .evaluateAll(
        (slabs) => slabs.filter((slab) => getComputedStyle(slab).opacity === "1").length,
      );
  for (const step of [15, 4, 9, 0]) {
    await slideTo(page, step);
    assert.equal(await tilesInSight(), 25 - step);
  }
});

pageTest("keys go by move, by turn and to either end", async (open) => {
  const page = await open(replayPage("newgame1", ENDLESS));
  await tabTo(page, "[type=range]");
  for (const [key, step] of [
    ["ArrowLeft", 0],
    ["ArrowRight", 1],
    ["Shift+ArrowRight", 4],
    ["Shift+ArrowRight", 8],
    ["ArrowLeft", 7],
    ["Shift+ArrowLeft", 4],
    ["End", 24],
    ["ArrowRight", 24],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await textOf(page, ".counter"), `${step} / 24`, key);
  }
});

pageTest("it plays, pauses, and stops at the end", async (open) => {
  const page = await open(replayPage("newgame1", ENDLESS));
  await page.clock.install();
  await page.keyboard.press("Space");
  await page.clock.runFor(2000);
  await press(page, "Pause");
  const paused = await textOf(page, ".counter");
  assert.ok(parseInt(paused) >= 3, paused);
  await page.clock.runFor(5000);
  assert.equal(await textOf(page, ".counter"), paused);

  await page.getByLabel("Speed").selectOption("16");
  await press(page, "Play");
  await page.clock.runFor(2000);
  assert.equal(await textOf(page, ".counter"), "24 / 24");
  await expectText(page, ".ending", /never ends/);
  assert.equal(await page.getByLabel("Pause").count(), 0);
});

pageTest("a move is animated, unless the visitor asks for less motion", async (open) => {
  for (const [reducedMotion, moving] of [
    ["no-preference", ["1", "2"]],
    ["reduce", []],
  ]) {
    const page = await open(replayPage("newgame2", STACKING), { reducedMotion });
    const animated = await page.getByLabel("Next move").evaluate((next) => {
      document.getAnimations().forEach((animation) => animation.finish());
      next.click();
      return document.getAnimations().map(({ effect }) => effect.target.dataset.piece);
    });
    assert.deepEqual(animated.sort(), moving);
  }
});

for (const game of ["newgame1", "newgame2"]) {
  pageTest(`1000 turns of ${game} are under 1 MB, and are the program's moves`, async (open) => {
    const input = thousandTurns(game);
    assert.ok(statSync(replayPage(game, input, "--lang=ko")).size < 1e6);
    const address = replayPage(game, input);
    assert.ok(statSync(address).size < 1e6);
    const page = await open(address);
    await expectAnswer(page, 1000);
    const { moves } = JSON.parse(malpan(["replay", game, "--json"], input));
    for (const step of [moves.length, 17, 5003, 5002, 9001, 1]) {
      const { turn, piece, to } = moves[step - 1];
      await slideTo(page, step);
      await expectText(page, ".sentence", new RegExp(`^Turn ${turn}: piece ${piece} `));
      const { at } = (await piecesOn(page.locator(".board")))[piece];
      assert.deepEqual(at, [to[0] - 1, to[1] - 1]);
    }
  });
}

// What keeps a long game smooth, stated without a clock.
pageTest("no step redraws the cells, and the page does not grow with the game", async (open) => {
  const page = await open(replayPage("newgame2", thousandTurns("newgame2")));
  const cell = await page.locator(".board .ground").first().elementHandle();
  const before = await page.locator("*").count();
  await page.getByLabel("Next move").evaluate((next) => {
    for (let step = 0; step < 2000; step++) {
      next.click();
    }
  });
  await expectText(page, ".counter", /^2000 /);
  assert.ok(await cell.evaluate((element) => element.isConnected));
  assert.ok((await page.locator("*").count()) < before + 10);
});

pageTest("a range of turns says what it leaves out", async (open) => {
  const page = await open(replayPage("newgame2", ENDLESS, "--turns=2-3"));
  await expectText(page, ".sentence", "Earlier turns are left out.");
  assert.deepEqual((await piecesOn(page.locator(".board")))[1].at, [0, 2]);
  await press(page, "Go to the end");
  await expectText(page, ".sentence", /^Turn 3: piece 4/);
  await expectText(page, ".ending", "Later turns are left out.");
  await expectAnswer(page, -1);
});

pageTest("the ending is not told under a board from before it", async (open) => {
  const page = await open(replayPage("platforms", "...\nA.B\n...\n", "--turns=1"));
  await press(page, "Go to the end");
  await expectText(page, ".ending", "Later turns are left out.");
});

pageTest("a large board is drawn in part, around the piece that moves", async (open) => {
  const input = `300 2\n${`${"0 ".repeat(300)}\n`.repeat(300)}1 1 1\n300 300 3\n`;
  const page = await open(replayPage("newgame2", input, "--max-turns=2"));
  assert.ok((await page.locator(".board .ground").count()) <= 400);
  await slideTo(page, 2);
  assert.deepEqual(await piecesOn(page.locator(".board")), {
    2: { at: [298, 299], level: 0, direction: "up" },
  });
  await page.locator(".map").click({ position: { x: 1, y: 1 } });
  assert.deepEqual(Object.keys(await piecesOn(page.locator(".board"))), ["1"]);
});

pageTest("each colour of cell has a pattern of its own", async (open) => {
  const page = await open(replayPage("newgame2", STACKING));
  const patterns = ["white", "red", "blue"].map((kind) =>
    page
      .locator(`.board .${kind}`)
      .first()
      .evaluate((cell) => cell.querySelector(".pattern")?.getAttribute("d")),
  );
  assert.equal(new Set(await Promise.all(patterns)).size, 3);
});

pageTest("the page is light or dark as the system is", async (open) => {
  for (const [colorScheme, light] of [
    ["light", true],
    ["dark", false],
  ]) {
    const page = await open(replayPage("platforms", "A.B"), { colorScheme });
    const { backgroundColor, color } = await page.evaluate(() => ({
      ...getComputedStyle(document.body),
    }));
    const isLight = (rgb) => Number(/\d+/.exec(rgb)) > 128;
    assert.deepEqual([isLight(backgroundColor), isLight(color)], [light, !light]);
  }
});

pageTest("--lang ko gives a Korean page, which fits a phone", async (open) => {
  for (const [game, input] of [
    ["newgame2", thousandTurns("newgame2")],
    ["landgrab", FACE_TO_FACE],
  ]) {
    const page = await open(replayPage(game, input, "--lang=ko"), PHONE);
    await page.keyboard.press("End");
    await assertFitsScreen(page);
    assert.equal(await page.getAttribute("html", "lang"), "ko");
    assert.deepEqual(await englishWords(page), []);
  }
});
