// The playground's input, answer, address, search and language.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { playground } from "./browser.js";
import { FACE_TO_FACE, MARKUP, STACKING, TOO_HARD } from "./inputs.js";
import {
  PHONE,
  assertFitsScreen,
  choose,
  englishWords,
  expectAnswer,
  expectText,
  pageTest,
  press,
  textOf,
} from "./support.js";

const chooseGame = (page, name) => page.locator(`.games [value=${name}]`).click();
const chooseExample = (page, label) =>
  page.getByLabel("Examples", { exact: true }).selectOption({ label });

pageTest("a pasted input is solved and replayed, however messy", async (open) => {
  const page = await open(playground({ mode: "replay" }));
  await page.fill("#input", `예제 입력 1\n${STACKING.replaceAll(" ", "\u00a0")}\n예제 출력 1\n1`);
  await expectAnswer(page, 1);
  await press(page, "Go to the end");
  await expectText(page, ".ending", /A stack of 4 stands at row 1, column 3/);
});

pageTest("two games that read the same input are compared on it", async (open) => {
  const page = await open(playground({ game: "92345", input: FACE_TO_FACE }));
  await expectAnswer(page, 15);
  await chooseGame(page, "landgrab");
  await expectAnswer(page, 8);
  await chooseGame(page, "newgame1");
  assert.match(await page.inputValue("#input"), /^\d+ \d+\n/);
  await chooseGame(page, "landgrab");
  assert.equal(await page.inputValue("#input"), FACE_TO_FACE);
});

pageTest("the examples are what their titles say", async (open) => {
  for (const game of ["newgame1", "newgame2"]) {
    const page = await open(playground({ game }));
    await chooseExample(page, "A game that ends in turn 1000");
    await expectAnswer(page, 1000);
    await chooseExample(page, "A game that never ends");
    await expectText(page, ".outcome", "the game never ends");
  }
  const page = await open(playground({ game: "platforms" }));
  await chooseExample(page, "Opposite corners, 5×5");
  await expectAnswer(page, 21);
  await chooseExample(page, "Opposite corners, 8×8");
  await expectAnswer(page, 62);
});

pageTest("Random draws an input within the contest's limits", async (open) => {
  const page = await open(playground({ input: "" }));
  await expectText(page, ".empty p", "Paste an input, or choose an example.");
  await press(page, "Random");
  await expectText(page, ".answer strong", /^-?\d+$/);
  assert.equal(await textOf(page, ".remarks"), "");
});

pageTest("an error shows its line and column, and leads to them", async (open) => {
  const page = await open(playground({ mode: "replay" }));
  const input = STACKING.replace("0 0 0 2", "0\u30000 7 2");
  await page.fill("#input", input);
  await press(page, "Line 4, column 5");
  assert.equal(await textOf(page, ".error mark"), "7");
  const selected = await page
    .locator("#input")
    .evaluate((field) => [field.selectionStart, field.selectionEnd]);
  assert.deepEqual(selected, [input.indexOf("7"), input.indexOf("7") + 1]);
  assert.equal(await page.locator(".answer, .board").count(), 0);

  await page.keyboard.type("0");
  await expectAnswer(page, 1);
  assert.equal(await page.locator(".error").count(), 0);
});

pageTest("a stated result that is wrong is pointed out", async (open) => {
  const page = await open(playground({ game: "platforms", input: "[[1,1,1]] [0,0] [0,2] 5" }));
  await expectAnswer(page, 2);
  await expectText(page, ".warning", /gives 5 as its result/);
});

pageTest("a link may call a game as people do, and hold a printed board", async (open) => {
  const page = await open(playground({ game: "사라지는 발판", input: "0 1 2\n0 # [A] B\n" }));
  await expectAnswer(page, 1);
  await expectText(page, ".warning", /is read as a start/);
  const other = await open(playground({ game: "NewGame2" }));
  assert.equal(await other.inputValue(".games :checked"), "newgame2");
  assert.equal(await other.locator(".warning").count(), 0);
});

pageTest("whatever an address holds stays text", async (open) => {
  const page = await open(
    playground({ game: MARKUP, input: MARKUP, mode: MARKUP, side: MARKUP, path: MARKUP }),
  );
  assert.equal(await page.inputValue("#input"), MARKUP);
  assert.ok((await textOf(page, ".warning")).includes(MARKUP));
  assert.match(await textOf(page, ".error pre"), /^<\/script><img/);
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("a copied link opens the same position, in a new tab or this one", async (open) => {
  const page = await open(playground({ game: "landgrab" }), {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.fill("#input", "A.#\n..B\n");
  await press(page, "Copy link");
  await page.getByText("Copied").waitFor();
  const other = await open(await page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(await other.inputValue("#input"), "A.#\n..B\n");
  assert.equal(await other.inputValue(".games :checked"), "landgrab");

  await other.goto(String(playground({ game: "platforms", input: FACE_TO_FACE })));
  await expectAnswer(other, 15);
});

pageTest(
  "a link is followed even if the page is just then noting its own address",
  async (open) => {
    const page = await open(playground({ mode: "replay" }));
    await page.locator(".answer").waitFor();
    await page.evaluate(
      (hash) => {
        const old = location.hash;
        location.hash = hash;
        history.replaceState(null, "", old);
      },
      playground({ game: "platforms", input: FACE_TO_FACE }).hash,
    );
    await expectAnswer(page, 15);
  },
);

pageTest("a board too large for a link is still solved", async (open) => {
  const page = await open(playground({ mode: "replay" }));
  const pieces = "200 197 1\n200 198 1\n200 199 1\n200 200 1\n";
  await page.fill("#input", `200 4\n${`${"0 ".repeat(200)}\n`.repeat(200)}${pieces}`);
  await expectAnswer(page, 1);
  assert.ok(await page.getByText("Too large for a link").isVisible());
  assert.equal(new URL(page.url()).hash, "#game=newgame2&mode=replay");
  await page.reload();
  await expectAnswer(page, 1);
});

pageTest("a long search shows progress, and cancelling ends its worker", async (open) => {
  const page = await open(playground({ game: "platforms", input: TOO_HARD }));
  await expectText(page, ".search", /Proved so far: .*\d+ moves/);
  assert.equal(page.workers().length, 1);
  const ended = once(page.workers()[0], "close");
  await press(page, "Cancel");
  await ended;
  await expectText(page, ".search strong", "The search was cancelled.");
  assert.equal(await page.locator(".answer").count(), 0);

  await press(page, "Search again");
  await expectText(page, ".search strong", "Searching…");
  await page.fill("#input", FACE_TO_FACE);
  await expectAnswer(page, 15);
  assert.ok(await page.locator(".search").isHidden());
});

pageTest("it works from a static host, under any name", async (open) => {
  const server = createServer((_request, response) => {
    response.setHeader("Content-Type", "text/html").end(readFileSync(playground()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const { hash } = playground({ game: "platforms", input: FACE_TO_FACE });
    await expectAnswer(
      await open(`http://127.0.0.1:${server.address().port}/some/where/${hash}`),
      15,
    );
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

pageTest(
  "a Korean browser gets Korean in every state, and all of it fits a phone",
  async (open) => {
    const states = [
      [{ game: "newgame1" }, ".viewer"],
      [{ game: "newgame2", mode: "edit" }, ".answer"],
      [{ game: "landgrab", mode: "edit" }, ".answer"],
      [{ game: "platforms", mode: "play", input: "A.B", path: "00" }, ".ending"],
      [{ game: "platforms", input: TOO_HARD }, ".search br"],
      [{ input: "4 4\n0 7" }, ".error"],
      [{ input: "" }, ".empty"],
      [{}, ".welcome"],
      [{ mode: "check", code: "class Main {", language: "java" }, ".needs-program"],
    ];
    for (const [shared, sign] of states) {
      const page = await open(playground(shared), { ...PHONE, locale: "ko-KR" });
      await page.locator(sign).first().waitFor({ state: "attached" });
      await assertFitsScreen(page);
      assert.deepEqual(await englishWords(page), [], sign);
      await page.close();
    }
  },
);

pageTest("the language switch keeps the place in the replay, and is remembered", async (open) => {
  const page = await open(playground({ input: STACKING }));
  await press(page, "Next move");
  await choose(page, "한국어");
  await expectText(page, ".sentence", /1.*턴.*말/);
  assert.equal(await textOf(page, ".counter"), "1 / 4");
  await page.reload();
  await expectAnswer(page, 1);
  assert.equal(await page.getAttribute("html", "lang"), "ko");
  await choose(page, "English");
  await expectText(page, ".sentence", /^Turn 1: piece 1 /);
});
