// A problem's own programs in the runtimes that take long to start, beside the program.

import assert from "node:assert/strict";
import { playground } from "../browser.js";
import { paste, reportIn } from "../checking.js";
import {
  LAMPS,
  addReference,
  check,
  checkFolder,
  example,
  openZip,
  writeFolder,
  zipOf,
} from "../problems.js";
import { expectText, pageTest } from "../support.js";

const ANOTHER = playground({ game: "another" });

pageTest("the examples of Python and of a C++ function fail as in the program", async (open) => {
  const page = await open(ANOTHER);
  await page.getByLabel("Wrong examples").selectOption({ label: "Python (lamps)" });
  const lamps = await reportIn(page, { findings: true });
  assert.deepEqual([lamps.verdict, lamps.input, lamps.marked], ["WA", "1 1\n1 0", [6]]);
  await page.getByLabel("Wrong examples").selectOption({ label: "C++ (tank)" });
  assert.match((await reportIn(page)).input, /^capacity = 1\n/);

  const files = ["examples.txt", "generator.py", "reference.py"];
  const lockers = Object.fromEntries(files.map((name) => [name, example(`lockers/${name}`)]));
  const wrong = lockers["reference.py"].replace("heapq.heappush(free, ", "free.append(");
  await openZip(page, "lockers.zip", zipOf(lockers));
  await expectText(page, ".pane .cm-content", /inside/);
  await page.locator(".problem + .code [type=file]").setInputFiles({
    name: "wrong.py",
    mimeType: "text/plain",
    buffer: Buffer.from(wrong),
  });
  await expectText(page, ".problem + .code .cm-content", /free\.append/);
  const native = checkFolder(writeFolder("lockers", lockers), "wrong.py", wrong, "--find-time=0");
  assert.equal(`${(await check(page)).input}\n`, native.counterexample.input);
});

pageTest("C gets its seed and its files as arguments, and a long is doubted", async (open) => {
  const page = await open(ANOTHER);
  const reference = `#include <stdio.h>
    int main(void) { long long n; scanf("%lld", &n); printf("%lld 0\\n", n); }`;
  const files = {
    "generator.c": `#include <stdio.h>
      #include <stdlib.h>
      int main(int count, char **words) { printf("%d\\n", atoi(words[1]) % 50); }`,
    "checker.c": `#include <stdio.h>
      int main(int count, char **words) {
          int total, one, other;
          fscanf(fopen(words[1], "r"), "%d", &total);
          return fscanf(fopen(words[2], "r"), "%d %d", &one, &other) != 2 || one + other != total;
      }`,
    "reference.c": reference,
  };
  await paste(
    page,
    'const n = +require("fs").readFileSync(0);\nconsole.log(1, n == 7 ? 0 : n - 1);',
  );
  await openZip(page, "sums.zip", zipOf(files));
  await expectText(page, ".others", /checker\.c/);
  const found = await check(page);
  assert.deepEqual([found.verdict, found.input], ["WA", "7"]);
  await addReference(page, reference.replace("long long n", "long m; long long n"));
  assert.equal((await check(page)).verdict, "?");
});

pageTest("an input of megabytes passes whole from a generator", async (open) => {
  const page = await open(ANOTHER);
  await paste(page, LAMPS.right);
  const files = {
    "singlegen.js": 'console.log("9 700000\\n" + "1 0\\n".repeat(699999) + "9 0");',
    "examples.txt": LAMPS.examples,
    "input.format": "", // or the page would draft one, which refuses so large an input
    "reference.js":
      'if (require("fs").readFileSync(0).length == 2800009) console.log(-5); else {'.concat(
        "\n",
        LAMPS.right,
        "}",
      ),
  };
  await openZip(page, "large.zip", zipOf(files));
  await expectText(page, ".others", /singlegen\.js/);
  const found = await check(page);
  assert.equal(found.verdict, "WA", found.text);
  await expectText(page, ".expected pre", "-5");
});
