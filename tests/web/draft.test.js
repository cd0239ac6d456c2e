// The visitor's code is what gets checked, is never lost, and has no other code's verdict beside it.

import assert from "node:assert/strict";
import { hosted, playground } from "./browser.js";
import { checkInPage, codeIn, paste, reportIn, right, solution, startCheck } from "./checking.js";
import { expectText, pageTest, press, textOf } from "./support.js";

const WRONG = solution("examples/wrong/newgame2.js");
const AT_CURSOR = { overAll: false };

async function newTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.locator(".cm-content").waitFor();
  return tab;
}

async function type(page, text) {
  await page.bringToFront();
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type(text);
}

/** Waits until what another tab has stored has reached this one. */
function stored(page, code) {
  return page.waitForFunction((text) => localStorage["malpan-code"].includes(`"${text}"`), code);
}

/** All that "Bring back my code" comes to, with what is on show. */
async function everyVersion(page) {
  const versions = new Set();
  while (!versions.has(await codeIn(page))) {
    versions.add(await codeIn(page));
    await press(page, "Bring back my code");
  }
  return [...versions].sort();
}

pageTest(
  "a first paste takes the place of the template, and a later one is added",
  async (open) => {
    const page = await open(playground());
    await paste(page, "print(1)", AT_CURSOR);
    assert.equal(await codeIn(page), "print(1)");
    await paste(page, "\nprint(2)", AT_CURSOR);
    assert.equal(await codeIn(page), "print(1)\nprint(2)");

    await press(page, "Try a wrong example");
    await paste(page, "/* mended */", AT_CURSOR);
    assert.equal((await codeIn(page)).replace("/* mended */", ""), WRONG.code);
    await page.getByLabel("Wrong examples").selectOption("JavaScript");
    await paste(page, "print(3)\nprint(4)", AT_CURSOR);
    assert.equal(await codeIn(page), "print(3)\nprint(4)");
  },
);

pageTest("no tab's code is lost when it closes", async (open) => {
  const first = await open(await hosted());
  await paste(first, "a = 1");
  const second = await newTab(first);
  await paste(second, "b = 1");
  await stored(first, "b = 1");
  await type(first, "23");
  await stored(second, "a = 123");
  await type(second, "45");
  await stored(first, "b = 145");
  await type(first, "6");
  await stored(second, "a = 1236");
  const idle = await newTab(first);
  await expectText(idle, ".cm-line", "a = 1236");
  await type(first, "7");
  await stored(idle, "a = 12367");
  await idle.goto("about:blank");
  await stored(second, "a = 1236");
  await first.close();
  await type(second, "8");
  const all = ["a = 1", "a = 1236", "a = 12367", "b = 1458"];
  assert.deepEqual(await everyVersion(await newTab(second)), all);
  await second.bringToFront();
  assert.deepEqual(await everyVersion(second), all);
});

pageTest("a record of version 1 stays whole, however much is added to it", async (open) => {
  const page = await open(playground());
  await page.evaluate(() => {
    sessionStorage.clear();
    localStorage["malpan-code"] =
      '{"current":{"code":"last = 1","name":"a.py","language":""},"setAside":[{"code":"old = 1","name":"","language":""}],"game":"landgrab","version":1}';
  });
  await page.reload();
  await type(page, "2");
  const pasted = [..."abcdefghijk"].map((name) => `${name} = 0`);
  for (const code of pasted) {
    await paste(page, code);
  }
  assert.deepEqual(await everyVersion(page), [...pasted, "last = 1", "last = 12", "old = 1"]);
});

pageTest("a verdict goes when its code, its language or its input changes", async (open) => {
  const page = await open(playground());
  const language = page.getByLabel("Programming language");
  await checkInPage(page, { ...WRONG, code: `// Mine\n${WRONG.code}` });
  await press(page, "Run");
  await expectText(page, ".printed .summary", /^That is/);
  const said = async () => [await textOf(page, ".code .state"), await textOf(page, ".summary")];
  const fresh = await said();
  assert.match(fresh[0], /^Wrong answer/);
  const stale = ["", "The code or the input has changed since this run."];
  for (const [change, undo] of [
    [() => type(page, "x"), () => page.keyboard.press("Backspace")],
    [() => language.selectOption(".java"), () => language.selectOption(".js")],
  ]) {
    await change();
    assert.deepEqual(await said(), stale);
    await undo();
    assert.deepEqual(await said(), fresh);
  }
  await page.fill("#trial", "4 4");
  await expectText(page, ".summary", stale[1]);
  await press(page, "Template");
  assert.equal(await textOf(page, ".printed"), "");
});

pageTest("Check works while the line is being looked for", async (open) => {
  const page = await open(playground());
  // Each edit that is tried is slow, so the search lasts.
  const slow = "for (const end = Date.now() + 20; Date.now() < end; ); console.log(0);";
  await paste(page, slow);
  await startCheck(page);
  await page.locator(".findings.waiting").waitFor();
  assert.equal(await page.getAttribute(".code .primary", "aria-disabled"), "false");
  await paste(page, right("newgame2.js").code);
  await page.keyboard.press("Control+Enter");
  assert.equal((await reportIn(page)).verdict, "AC");
});

pageTest("a worker that cannot start is reported, and the next check works", async (open) => {
  const page = await open(playground(), { allowed: /Content.Security.Policy/ });
  for (const [wanted, broken] of [
    ["worker-src blob:", "worker-src 'none'"],
    ["<script>", "<script>Worker = undefined;"],
  ]) {
    await page.evaluate(
      ([from, to]) => {
        document.head.append = (frame) => {
          frame.srcdoc = frame.srcdoc.replace(from, to);
          document.head.appendChild(frame);
        };
      },
      [wanted, broken],
    );
    assert.match((await checkInPage(page, WRONG)).text, /could not be finished/);
  }
  await page.evaluate(() => delete document.head.append);
  assert.equal((await checkInPage(page, WRONG)).verdict, "WA");

  await page.evaluate(() => (window.Worker = undefined));
  await press(page, "Watch this game");
  await expectText(page, ".search strong", "The search failed.");
});
