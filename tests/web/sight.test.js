// What the visitor needs next is on the screen, and the list of mistakes shows what it says.

import assert from "node:assert/strict";
import { malpan, playground } from "./browser.js";
import { checkInPage, solution } from "./checking.js";
import { TOO_HARD } from "./inputs.js";
import { PHONE, assertInSight, clickCell, expectText, pageTest, textOf } from "./support.js";

const LARGE = malpan(["gen", "newgame2", "--size=12", "--pieces=10", "--answer=20", "--seed=1"]);

for (const locale of ["en-US", "ko-KR"]) {
  const laptop = { viewport: { width: 1280, height: 800 }, locale };

  pageTest(
    `a laptop shows the words and the buttons with the board, in ${locale}`,
    async (open) => {
      const replay = await open(playground({ input: LARGE, turn: 3 }), laptop);
      for (const part of [".sentence", ".controls", ".board"]) {
        await assertInSight(replay, part);
      }
      const lone = `12 1\n${`${"0 ".repeat(12)}\n`.repeat(12)}1 1 1\n`;
      for (const screen of [laptop, { ...PHONE, locale }]) {
        const editor = await open(playground({ input: lone, mode: "edit" }), screen);
        await editor.locator(".tools [value=remove]").click();
        await clickCell(editor, 0, 0);
        await assertInSight(editor, ".refusal:not(:empty)");
      }
      const match = await open(
        playground({ game: "platforms", input: TOO_HARD, mode: "play", side: "B" }),
        laptop,
      );
      await match.locator(".search button").waitFor();
      await assertInSight(match, ".search button");
    },
  );
}

pageTest("a phone goes to the report when it comes", async (open) => {
  const page = await open(playground(), PHONE);
  await checkInPage(page, solution("examples/wrong/newgame2.js"));
  await assertInSight(page, ".results .lead");
});

pageTest("the speed can be read at 320 pixels", async (open) => {
  const page = await open(playground(), { ...PHONE, viewport: { width: 320, height: 600 } });
  await page.goto(String(playground({ input: LARGE })));
  const [shown, wanted] = await page.getByLabel("Speed").evaluate((menu) => {
    const width = menu.offsetWidth;
    menu.style = "position: fixed; max-width: none";
    return [width, menu.offsetWidth];
  });
  assert.equal(shown, wanted);
});

pageTest("the mistakes open on a plain one, and say that there are more", async (open) => {
  for (const [game, id] of [
    ["newgame1", "red-ignored"],
    ["platforms", "shortest-playout"],
  ]) {
    const page = await open(playground({ game, mode: "mistakes" }), PHONE);
    await expectText(page, ".example h2", id);
    const count = await page.locator(".list button").count();
    await expectText(page, ".gallery .quiet", `Scroll the list to see all ${count}.`);
    assert.equal(await page.locator(".warning").count(), 0);
  }
});

pageTest("a link to a mistake or a tab that the game lacks says so", async (open) => {
  const page = await open(playground({ mode: "mistakes", mistake: "winner-prolongs" }));
  assert.match(await textOf(page, ".warning"), /unknown mistake, winner-prolongs/);
  await page.goto(String(playground({ game: "newgame1", mode: "tree" })));
  await expectText(page, ".warning", /does not have, tree/);
});

pageTest(
  "tiles that are not put back are drawn missing, and only they are framed",
  async (open) => {
    const page = await open(
      playground({ game: "platforms", mode: "mistakes", mistake: "tile-not-restored" }),
    );
    const [mistaken, right] = await page.locator(".viewer .board").all();
    const places = (shapes) =>
      shapes.evaluateAll((all) => all.map((shape) => shape.getAttribute("transform")));
    assert.deepEqual(await places(mistaken.locator(".none")), [
      "translate(0 0)",
      "translate(100 100)",
    ]);
    assert.deepEqual(await places(right.locator(".none")), ["translate(0 0)"]);
    const framedRows = await page
      .locator(".ring")
      .evaluateAll((rings) => rings.map((ring) => Math.round(ring.y.baseVal.value / 100)));
    assert.deepEqual(framedRows, [1, 1]);
    await expectText(page, ".reason", /Not put back.*: \[1,1\]$/);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await page.locator(".viewer .board .none").count(), 0);
  },
);
