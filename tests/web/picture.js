// Makes docs/picture.png and its Korean twin: the playground, after it has checked a wrong example.

import { join } from "node:path";
import { launch, playground, root } from "./browser.js";
import { checkInPage, solution } from "./checking.js";

const browser = await launch();
for (const [locale, name] of Object.entries({ en: "picture.png", ko: "picture.ko.png" })) {
  const viewport = { width: 1200, height: 1000 };
  const page = await browser.newPage({ viewport, locale, reducedMotion: "reduce" });
  await page.goto(String(playground()));
  await checkInPage(page, solution("examples/wrong/newgame2.py"), { findings: true });
  await page.screenshot({ path: join(root, "docs", name) });
  await page.close();
}
await browser.close();
