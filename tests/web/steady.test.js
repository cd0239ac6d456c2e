// Nothing that was entered is lost, nothing moves under the finger, the keys do what the page says,
// and a large board can be read on a phone.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { malpan, playground, root, scratch, writePage } from "./browser.js";
import { FACE_TO_FACE, STACKING, TOO_HARD } from "./inputs.js";
import {
  PHONE,
  assertFitsScreen,
  choose,
  clickCell,
  expectAnswer,
  expectText,
  pageTest,
  piecesOn,
  press,
  textOf,
} from "./support.js";

const LARGE = malpan(["gen", "newgame2", "--size=12", "--pieces=10", "--answer=20", "--seed=1"]);
const NARROW = { ...PHONE, viewport: { width: 320, height: 600 } };

const chooseGame = (page, name) => page.locator(`.games [value=${name}]`).click();
const undo = (page) => press(page, "Undo the last change to the input");

/** Where it is on the page, however that is scrolled. */
function placeOf(page, selector) {
  return page
    .locator(selector)
    .first()
    .evaluate((element) => {
      const { x, y } = element.getBoundingClientRect();
      return [Math.round(x + scrollX), Math.round(y + scrollY)];
    });
}

async function assertStill(page, selector, ...actions) {
  const place = await placeOf(page, selector);
  for (const action of actions) {
    await action();
    assert.deepEqual(await placeOf(page, selector), place, `${selector} after ${action}`);
  }
}

pageTest("each game keeps what was typed there, and every change can be undone", async (open) => {
  const page = await open(playground({ mode: "replay" }));
  await page.fill("#input", "4 4\nhalf typed");
  await chooseGame(page, "newgame1");
  await page.fill("#input", STACKING);
  await chooseGame(page, "newgame2");
  assert.equal(await page.inputValue("#input"), "4 4\nhalf typed");
  await press(page, "Random");
  await page.getByLabel("Examples", { exact: true }).selectOption({ index: 2 });
  await page.goto(String(playground({ input: LARGE })));
  await page.reload();
  for (let times = 0; times < 3; times++) {
    await undo(page);
  }
  assert.equal(await page.inputValue("#input"), "4 4\nhalf typed");
  await chooseGame(page, "newgame1");
  assert.equal(await page.inputValue("#input"), STACKING);
});

pageTest("a pasted input is the visitor's own, even if it was there already", async (open) => {
  const page = await open(playground({ input: STACKING }));
  await chooseGame(page, "newgame1");
  await page.locator("#input").selectText();
  await page.keyboard.insertText(STACKING);
  await chooseGame(page, "newgame2");
  await page.fill("#input", LARGE);
  await chooseGame(page, "newgame1");
  assert.equal(await page.inputValue("#input"), STACKING);
});

pageTest("a match outlasts a change of side, of layout, of tab and of game", async (open) => {
  const page = await open(
    playground({ game: "platforms", input: FACE_TO_FACE, mode: "play", path: "00" }),
  );
  const board = await piecesOn(page.locator(".board"));
  await page.fill("#input", `${FACE_TO_FACE}\n?`);
  await page.locator(".error").waitFor();
  await page.fill("#input", `\n${FACE_TO_FACE}\n`);
  await choose(page, "Watch");
  await page.reload();
  await chooseGame(page, "newgame1");
  await chooseGame(page, "platforms");
  await press(page, "Random");
  await undo(page);
  await choose(page, "Play a match");
  assert.deepEqual(await piecesOn(page.locator(".board")), board);
  await choose(page, "Play as B");
  await expectText(page, ".sentence", /^Move 3: A/);
});

pageTest("settings outlast a change of language, game and tab", async (open) => {
  const page = await open(playground({ game: "platforms", input: FACE_TO_FACE }));
  await page.getByLabel("Speed").selectOption("4");
  await choose(page, "Edit");
  await choose(page, "Place B");
  await clickCell(page, 0, 0);
  await choose(page, "Play a match");
  await press(page, "Hints");
  await choose(page, "한국어");
  await chooseGame(page, "landgrab");
  await chooseGame(page, "platforms");
  await choose(page, "English");
  assert.equal(await page.getAttribute("text=Hints", "aria-pressed"), "true");
  await choose(page, "Edit");
  assert.equal(await page.inputValue(".tools :checked"), "B");
  await press(page, "Undo");
  assert.equal(await page.inputValue("#input"), FACE_TO_FACE);
  await choose(page, "Watch");
  assert.equal(await page.getByLabel("Speed").inputValue(), "4");
});

pageTest("a replay's controls stay where they are, whatever is said", async (open) => {
  const address = writePage(["check", "newgame2", join(root, "examples/learner.py")], "", 1);
  const page = await open(address, PHONE);
  const next = () => press(page, "Next move");
  await assertStill(page, ".buttons", ...Array(8).fill(next), () => press(page, "Go to the end"));
});

pageTest("in Edit, notices and a change of size move nothing", async (open) => {
  const page = await open(
    playground({ game: "platforms", input: "0 1 2\n0 # [A] B\n", mode: "edit" }),
    PHONE,
  );
  const larger = () => page.getByRole("group", { name: "Rows" }).getByLabel("Larger").click();
  await assertStill(page, ".stepper", ...Array(6).fill(larger));
  assert.match(await textOf(page, ".remarks"), /Outside the contest/);

  const hard = await open(playground({ game: "platforms", input: TOO_HARD, mode: "edit" }), PHONE);
  await assertStill(
    hard,
    ".board",
    () => hard.locator(".search br").waitFor({ state: "attached" }),
    () => hard.getByRole("button", { name: "Cancel" }).dblclick(),
    () => expectText(hard, ".search strong", "The search was cancelled."),
  );
});

pageTest("in a match, the buttons stay where they are", async (open) => {
  const page = await open(playground({ game: "landgrab", input: "A...B", mode: "play" }), PHONE);
  const right = () => press(page, "Right");
  await assertStill(
    page,
    ".match .row",
    () => press(page, "Hints"),
    () => press(page, "Hints"),
  );
  await assertStill(page, ".steps", right, () => expectText(page, ".sentence", /^Move 2/), right);
  await expectText(page, ".possible", /perfect play.*3 moves/);
});

pageTest("after a click, the keys are still the replay's", async (open) => {
  const page = await open(playground({ input: LARGE }));
  await press(page, "Go to the start");
  await page.keyboard.press("Space");
  await press(page, "Pause");
  await page.getByLabel("Examples", { exact: true }).dispatchEvent("pointerdown");
  await page.getByLabel("Examples", { exact: true }).focus();
  await page
    .getByLabel("Examples", { exact: true })
    .selectOption({ label: "A game that ends in turn 1000" });
  await expectAnswer(page, 1000);
  await page.keyboard.press("ArrowRight");
  await expectText(page, ".counter", /^1 \//);
  await press(page, "Random");
  const drawn = await page.inputValue("#input");
  await page.keyboard.press("Space");
  assert.equal(await page.inputValue("#input"), drawn);
});

pageTest("one can go to a turn, and link to it", async (open) => {
  for (const address of [playground({ input: LARGE }), writePage(["replay", "newgame2"], LARGE)]) {
    const page = await open(address);
    await page.getByRole("spinbutton", { name: "Turn" }).fill("7");
    await page.keyboard.press("Enter");
    await expectText(page, ".sentence", /^Turn 7: piece 10 /);
    assert.match(page.url(), /turn=7(&mode|$)/);
    await page.keyboard.press("ArrowRight");
    await expectText(await open(page.url()), ".sentence", /^Turn 8: piece 1 /);
    await page.getByRole("spinbutton", { name: "Turn" }).press("Enter");
    await expectText(page, ".sentence", /^Turn 8: piece 10 /);
  }
});

pageTest("a link that is copied during playback names the move on show", async (open) => {
  const page = await open(playground({ input: LARGE }));
  await page.getByLabel("Speed").selectOption("4");
  await press(page, "Play");
  await page.waitForURL(/turn=1&move=[4-9]|turn=[2-9]/);
  const [link, shown] = await page.getByText("Copy link").evaluate(
    (copy) =>
      new Promise((resolve) => {
        const counter = document.querySelector(".counter");
        navigator.clipboard.writeText = async (text) => resolve([text, counter.textContent]);
        const next = (before) => {
          const isAhead = counter.textContent !== before.text && location.href === before.link;
          const now = { text: counter.textContent, link: location.href };
          return isAhead ? copy.click() : requestAnimationFrame(() => next(now));
        };
        next({});
      }),
  );
  await expectText(await open(link), ".counter", shown);
});

pageTest("an error's link allows for a byte order mark, and opens a missing line", async (open) => {
  const page = await open(playground({ input: `\ufeff${STACKING.replace("4 4", "4 x")}` }));
  await press(page, "Line 1, column 3");
  await page.keyboard.type("4");
  await expectAnswer(page, 1);
  for (const end of ["", "\n"]) {
    await page.fill("#input", STACKING.replace("\n1 4 1\n", end));
    await press(page, "Line 9, column 1");
    await page.keyboard.type("1 4 1");
    await expectAnswer(page, 1);
  }
});

pageTest("an error's link scrolls to it, and on a short row selects nothing", async (open) => {
  const lines = LARGE.split("\n");
  lines[12] = lines[12].slice(0, -2);
  const page = await open(playground({ input: lines.join("\n") }), PHONE);
  await page.locator(".error .link").click();
  assert.ok(await page.locator("#input").evaluate((field) => field.scrollTop > 100));
  await page.keyboard.type(" 0");
  await page.locator(".answer").waitFor();
});

pageTest("an empty box offers a blank board", async (open) => {
  for (const game of ["newgame1", "landgrab"]) {
    const page = await open(playground({ game, input: "", mode: "edit" }));
    await press(page, "Start from a blank board");
    assert.equal(await page.locator(".board .ground").count(), 16);
  }
});

pageTest("a 12×12 board is legible on a phone, and large on a desktop", async (open) => {
  const page = await open(playground({ input: LARGE }), PHONE);
  await page.locator(".viewer").waitFor();
  const sizes = await page
    .locator(".board text")
    .evaluateAll((texts) =>
      texts.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().d),
    );
  assert.ok(Math.min(...sizes) >= 11, String(sizes));
  const desktop = await open(playground({ input: LARGE }), {
    viewport: { width: 1280, height: 720 },
  });
  assert.ok((await desktop.locator(".viewer .board > svg").boundingBox()).width > 420);
});

pageTest("a phone shows the two framed cells of a large board together", async (open) => {
  const words = [
    "check",
    "newgame2",
    join(root, "tests/web/fixtures/red_ignored.c"),
    "--shrink-time=0",
  ];
  writeFileSync(join(scratch, "large.in"), LARGE);
  const page = await open(writePage([...words, "--cases=large.in"], "", 1), PHONE);
  assert.equal(
    await page.locator(".board > svg").first().getAttribute("aria-label"),
    "The board, 12 by 12",
  );
  const [left, right] = await Promise.all(
    [0, 1].map((side) => page.locator(".board > svg").nth(side).boundingBox()),
  );
  assert.equal(left.y, right.y);
  for (const board of await page.locator(".board").all()) {
    assert.ok((await board.locator(".ring").count()) > 0);
  }
});

pageTest("nothing scrolls sideways at 320 pixels", async (open) => {
  for (const locale of ["en-US", "ko-KR"]) {
    const page = await open(playground({ game: "platforms", mode: "check" }), {
      ...NARROW,
      locale,
    });
    await page.locator(".welcome button").click();
    await page.locator(".results .viewer").waitFor();
    for (const mode of ["check", "replay", "edit", "play"]) {
      await page.locator(`.modes [value=${mode}]`).click();
      await page.locator(".board").first().waitFor();
      await assertFitsScreen(page);
    }
  }
});

pageTest("a hint leaves the opponent in sight", async (open) => {
  const page = await open(playground({ game: "platforms", input: "AB.\n...", mode: "play" }));
  await press(page, "Hints");
  const tag = await page.locator(".choice .tag").last().boundingBox();
  const letter = await page.locator("[data-piece=B] text").boundingBox();
  assert.ok(tag.y >= letter.y + letter.height);
});
