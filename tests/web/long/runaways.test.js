// A program that runs away gets the program's verdict, and the next check is none the worse.

import assert from "node:assert/strict";
import { playground } from "../browser.js";
import { checkInPage, codeIn, openFile, reportIn, right, startCheck, until } from "../checking.js";
import { pageTest } from "../support.js";

const RUNAWAYS = {
  js: [
    ["OLE", "for (;;) try { console.log('still moving pieces'); } catch {}"],
    ["RE", "const f = () => f() + 1; f();"],
    ["TLE", "setInterval(() => {}, 1000);"],
    ["TLE", "for (;;);"],
    // Only the browser limits its memory, by ending its process, and the time may be up first.
    ["[MT]LE", "const all = []; for (;;) all.push(new Array(1e6).fill(0.5));"],
    ["MLE", "const all = []; for (;;) all.push(new ArrayBuffer(2 ** 30));"],
  ],
  py: [
    ["OLE", "while True: print('still moving pieces')"],
    ["OLE", "log = open('log', 'w')\nwhile True: log.write('x' * 100000)"],
    [
      "RE",
      "import sys, functools\nsys.setrecursionlimit(10**6)\nf = functools.cache(lambda n: f(n + 1))\nf(0)",
    ],
    ["TLE", "while True:\n    try:\n        while True: pass\n    except: pass"],
    ["MLE", "all = []\nwhile True: all.append([0] * 10**7)"],
  ],
  c: [
    ["OLE", '#include <stdio.h>\nint main() { for (;;) puts("still moving pieces"); }'],
    [
      "OLE",
      '#include <stdio.h>\nint main() { FILE *f = fopen("log", "w"); for (;;) fputs("still moving pieces", f); }',
    ],
    [
      "RE",
      '#include <stdio.h>\nint f(int n) { return printf("%d", f(n + 1)); }\nint main() { return f(0); }',
    ],
    ["TLE", "int main() { for (volatile int i = 0;;) i++; }"],
    [
      "MLE",
      "#include <stdlib.h>\nint main() { for (;;) { volatile char *p = malloc(4096); *p = 1; } }",
    ],
  ],
};

for (const [ending, runaways] of Object.entries(RUNAWAYS)) {
  pageTest(`runaways in .${ending} files`, async (open) => {
    const page = await open(playground());
    for (const [verdict, code] of runaways) {
      await openFile(page, { game: "newgame2", name: `a.${ending}`, code });
      await startCheck(page);
      // One more run has confirmed the verdict, and to shrink it would take the time limit again and again.
      await until(page, () =>
        /failed.*: [1-9]|on case|faulty line/.test(
          document.querySelector(".code .state").textContent,
        ),
      );
      await page.locator(".code").getByRole("button", { name: "Cancel" }).dispatchEvent("click");
      const found = await reportIn(page);
      assert.match(found.verdict, new RegExp(verdict), `${found.text}\n${code}`);
      assert.equal(await codeIn(page), code);
    }
    assert.equal((await checkInPage(page, right(`platforms.${ending}`))).verdict, "AC");
  });
}

pageTest("a sandbox that dies before it has loaded is replaced", async (open) => {
  const page = await open(playground());
  // No sandbox's first frame says that it has loaded, as when their process has gone.
  await page.evaluate(() => {
    globalThis.framesToLose = Math.min(navigator.hardwareConcurrency, 4);
    const lose = (event) =>
      event.target.tagName === "IFRAME" && globalThis.framesToLose-- > 0 && event.stopPropagation();
    document.addEventListener("load", lose, true);
  });
  assert.equal((await checkInPage(page, right("platforms.js"))).verdict, "AC");
  assert.ok((await page.evaluate(() => globalThis.framesToLose)) < 0);
});
