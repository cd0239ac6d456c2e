// Makes docs/picture.png: the page that `malpan check --html` writes for examples/learner.py.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { launch, root, scratch, writePage } from "./browser.js";

const WIDTH = 880;

copyFileSync(join(root, "examples/learner.py"), join(scratch, "learner.py"));
const address = writePage(["check", "newgame2", "learner.py", "--lang=en"], "", 1);

const browser = await launch();
const page = await browser.newPage({
  viewport: { width: WIDTH, height: 690 },
  reducedMotion: "reduce",
});
await page.goto(String(address));
const games = await page.locator(".card:has(.viewer)").boundingBox();
await page.screenshot({
  path: join(root, "docs/picture.png"),
  fullPage: true,
  clip: { x: 0, y: 0, width: WIDTH, height: games.y + games.height + 12 },
});
await browser.close();
