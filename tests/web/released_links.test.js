// Links as version 0.1.0 wrote them. People have shared such links, so change nothing in them.

import assert from "node:assert/strict";
import { playground } from "./browser.js";
import { expectAnswer, pageTest, piecesOn } from "./support.js";

const link = (hash) => `${playground()}#${hash}`;

pageTest("a released link opens its game and its input", async (open) => {
  for (const [hash, game, input, answer] of [
    ["game=platforms&input=A..%0A.%23B&mode=replay", "platforms", "A..\n.#B", 3],
    [
      "game=17780&input=2+1%0A0+0%0A0+0%0A1+1+1%0A&mode=replay",
      "newgame1",
      "2 1\n0 0\n0 0\n1 1 1\n",
      -1,
    ],
    [
      "game=landgrab&input=%5B%5B1%2C1%2C1%5D%5D%2C+%5B0%2C0%5D%2C+%5B0%2C2%5D",
      "landgrab",
      "[[1,1,1]], [0,0], [0,2]",
      1,
    ],
  ]) {
    const page = await open(link(hash));
    await expectAnswer(page, answer);
    assert.equal(await page.inputValue(".games :checked"), game);
    assert.equal(await page.inputValue("#input"), input);
  }
});

pageTest("a released link opens the editor", async (open) => {
  const page = await open(link("game=92345&input=A..%0A.%23B&mode=edit"));
  assert.ok(await page.getByRole("radio", { name: "Edit", exact: true }).isChecked());
  assert.deepEqual(await piecesOn(page.locator(".board")), {
    A: { at: [0, 0] },
    B: { at: [1, 2] },
  });
});

pageTest("a released link goes on with a match", async (open) => {
  const input = "A...%0A....%0A...B";
  const page = await open(link(`game=platforms&input=${input}&side=B&path=101&mode=play`));
  assert.ok(await page.getByRole("radio", { name: "Play as B", exact: true }).isChecked());
  await page.locator("[data-piece]").first().waitFor();
  assert.deepEqual(await piecesOn(page.locator(".board")), {
    A: { at: [0, 2] },
    B: { at: [1, 3] },
  });
});
