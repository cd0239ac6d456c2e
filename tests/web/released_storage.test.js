// Records as version 0.1.0 stored them. Browsers hold such records, so change nothing in them.

import assert from "node:assert/strict";
import { playground } from "./browser.js";
import { codeIn } from "./checking.js";
import { choose, expectAnswer, pageTest, press } from "./support.js";

const CODE =
  '{"current":{"code":"print(\\"지금\\")\\n","name":"a.py","language":""},"setAside":[{"code":"int main() {}\\n","name":"","language":".c"}],"game":"platforms","version":1}';
const SESSION =
  '{"sheets":{"platforms":{"input":"A..\\n.#B","side":"A","path":"","moment":{},"earlier":[{"input":"A.B","side":"A","path":"","moment":{}}],"isOwn":true,"trial":"A.\\n.B"}},"preferences":{"speed":1,"hints":false,"tools":{}},"version":1}';

pageTest("released records open whole, and outlast a visit to another problem", async (open) => {
  const page = await open(playground());
  await page.locator(".welcome").waitFor();
  await page.addInitScript(
    ([code, session]) => {
      sessionStorage.clear();
      localStorage.setItem("malpan-code", code);
      sessionStorage.setItem("malpan-session", session);
      history.replaceState(null, "", "#");
    },
    [CODE, SESSION],
  );
  await page.reload();
  assert.equal(await page.inputValue(".games :checked"), "platforms");
  await page.locator(".games [value=another]").click();
  await page.locator(".games [value=platforms]").click();
  assert.equal(await codeIn(page), 'print("지금")\n');
  assert.equal(await page.inputValue("#trial"), "A.\n.B");
  await press(page, "Bring back my code");
  assert.equal(await codeIn(page), "int main() {}\n");
  assert.equal(await page.getByLabel("Programming language").inputValue(), ".c");
  await choose(page, "Watch");
  await expectAnswer(page, 3);
  await page.getByRole("button", { name: /^Undo/ }).click();
  assert.equal(await page.inputValue("#input"), "A.B");
});
