// The page as `malpan open` serves it, checking Java with this machine's compiler.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./browser.js";
import { codeIn, openFile, reportIn, right, startCheck } from "./checking.js";
import { LAMPS, addReference, check } from "./problems.js";
import { ALONE, onWindows, whileServed } from "./served.js";
import { expectText, pageTest, press } from "./support.js";

const RIGHT = `import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        Set<Integer> lit = new HashSet<>();
        for (int i = 0; i < k; i++) {
            int x = in.nextInt(), r = in.nextInt();
            for (int house = Math.max(1, x - r); house <= x + r; house++) {
                if (house <= n) lit.add(house);
            }
        }
        System.out.println(n - lit.size());
    }
}
`;
const WRONG = RIGHT.replace("house <= n", "house < n");

/** The page may ask the server for these, and for no runtime. */
const allowed = /\/[0-9a-f]{32}\/(check|file|cancel\/\d+)$|ERR_(CONNECTION|INCOMPLETE|EMPTY)/;

pageTest("Java is checked on a pasted problem, and again at each save", (open) => {
  const file = join(scratch, "Main.java");
  writeFileSync(file, WRONG.replaceAll("\n", "\r\n"));
  return whileServed(["Main.java", ...ALONE], async (address, { temporary, stop }) => {
    const page = await open(address, { allowed });
    await expectText(page, ".code > .remark", /Following Main\.java/);
    await expectText(page, ".problem + .code .cm-content", /Scanner/);
    await page.fill("#examples", LAMPS.examples);
    await addReference(page, RIGHT);
    const found = await check(page, { findings: true });
    assert.deepEqual([found.verdict, found.input, found.marked], ["WA", "1 1\n1 0", [11]]);

    await page.fill("#reference", "");
    writeFileSync(file, RIGHT);
    await page.locator(".badge", { hasText: "AC" }).waitFor({ timeout: 300000 });
    assert.equal(await codeIn(page), RIGHT);
    assert.deepEqual(readdirSync(temporary), []);

    await stop();
    await check(page);
    await expectText(page, ".trouble h2", "malpan is no longer running");
  });
});

pageTest("a game is run and cancelled there too, and no link gives the token away", (open) =>
  whileServed(ALONE, async (address) => {
    const page = await open(address, { allowed });
    await openFile(page, right("newgame2.java"));
    assert.equal(await page.getByRole("button", { name: /Copy a link/ }).count(), 0);
    await press(page, "Run");
    await page.locator(".trial .passed").waitFor({ timeout: 300000 });
    await expectText(page, ".trial .output pre", /^-?\d+$/);
    await startCheck(page);
    await page.locator(".code .primary + button").click();
    await reportIn(page);
    await expectText(page, ".trouble h2", /^Cancelled/);
  }),
);

pageTest("with no JDK, the page says how to get one", (open) =>
  whileServed(
    ALONE,
    async (address) => {
      const page = await open(address, { allowed, locale: "ko-KR" });
      await openFile(page, right("newgame2.java"));
      await check(page);
      const advice = onWindows ? /winget install[^]*adoptium\.net/ : /설치 방법[^]*default-jdk/;
      await expectText(page, ".trouble pre", advice);
    },
    onWindows ? {} : { PATH: scratch, HOME: scratch },
  ),
);
