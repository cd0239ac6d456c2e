// Makes docs/picture.png and its Korean twin: the playground, after it has found a faulty line.

import { join } from "node:path";
import { launch, playground, root } from "./browser.js";
import { reportIn } from "./checking.js";

const browser = await launch();
for (const [locale, name] of Object.entries({ en: "picture.png", ko: "picture.ko.png" })) {
  const viewport = { width: 1200, height: 1000 };
  const page = await browser.newPage({ viewport, locale, reducedMotion: "reduce" });
  await page.goto(String(playground({ game: "another" })));
  await page.locator(".welcome button").click();
  await reportIn(page, { findings: true });
  await page.locator(".findings summary").first().click();
  await page.locator(".reference > summary").click();
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: join(root, "docs", name), fullPage: true });
  await page.close();
}
await browser.close();
