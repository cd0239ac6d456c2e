// The tab that checks a solution: getting code in, keeping it, and what can be done with a report.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { malpan, playground, root, scratch } from "./browser.js";
import {
  checkInPage,
  checkInProgram,
  codeIn,
  openFile,
  paste,
  reportIn,
  right,
  solution,
  startCheck,
} from "./checking.js";
import { MARKUP } from "./inputs.js";
import {
  PHONE,
  choose,
  englishWords,
  expectAnswer,
  expectText,
  pageTest,
  press,
  textOf,
} from "./support.js";

const WRONG = solution("examples/wrong/newgame2.js", "// A solution", "// 내 풀이");
const chooseGame = (page, name) => page.locator(`.games [value=${name}]`).click();
const languages = (page) => page.getByLabel("Programming language");

pageTest("a first visitor sees a diagnosis in one click, and can watch it", async (open) => {
  const page = await open(playground());
  await page.waitForURL(/#game=newgame2&mode=check$/);
  await press(page, "Try a wrong example");
  const { mistakes, input } = await reportIn(page);
  assert.deepEqual(mistakes, ["red-reverses-whole-stack"]);
  await press(page, "Watch this game");
  await expectAnswer(page, malpan(["solve", "newgame2"], input).trim());
  await page.goBack();
  await page.locator(".results .badge").waitFor();
  await choose(page, "한국어");
  await expectText(page, ".diagnosis .wrong", /빨간/);
  const words = await englishWords(page);
  assert.deepEqual(
    words.filter((word) => !mistakes[0].includes(word)),
    [],
  );
});

pageTest("pasted code is recognised, and Ctrl+Enter checks it", async (open) => {
  const page = await open(playground());
  const names = { py: "Python", c: "C", cpp: "C++", js: "JavaScript", java: "Java" };
  for (const name of readdirSync(join(root, "tests/check/fixtures/right"))) {
    await paste(page, right(name).code);
    assert.equal(
      await languages(page).locator(":checked").textContent(),
      `${names[name.split(".")[1]]} (detected)`,
    );
  }
  await languages(page).selectOption(".cpp");
  await paste(page, right("newgame2.c").code);
  assert.equal(await languages(page).inputValue(), ".cpp");
  await paste(page, WRONG.code.replaceAll("\n", "\r\n"));
  await page.keyboard.press("Control+Enter");
  assert.equal((await reportIn(page)).verdict, "WA");
  assert.equal(await codeIn(page), WRONG.code);
  await page.keyboard.type(" ");
  await page.getByText("The code has changed").waitFor();
});

pageTest("each template is for its game and language, and builds", async (open) => {
  const page = await open(playground());
  for (const game of ["newgame1", "platforms"]) {
    await chooseGame(page, game);
    for (const ending of [".js", ".c", ".cpp", ".java", ".py"]) {
      await languages(page).selectOption(ending);
      const file = { game, name: `template${ending}`, code: await codeIn(page) };
      const { verdict } = checkInProgram(file, "--diagnose-time=0", "--shrink-time=0");
      assert.equal(verdict, "WA", file.code);
    }
  }
});

pageTest(
  "a file may be from Windows, picked or dropped, and a bad one costs nothing",
  async (open) => {
    const page = await open(playground());
    const text = `${WRONG.code}// 똠방각하\n`;
    const encode = (encoding) =>
      execFileSync("iconv", ["-t", encoding, "-f", "UTF-8"], {
        input: text.replaceAll("\n", "\r\n"),
      });
    await openFile(page, { ...WRONG, code: encode("UTF-16") });
    assert.equal(await codeIn(page), text);
    await press(page, "Template");
    const dataTransfer = await page.evaluateHandle(
      ([bytes, name]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [[...encode("CP949")], `${MARKUP.replaceAll("/", "")}.js`],
    );
    await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
    await expectText(
      page,
      ".cm-line",
      "// 내 풀이 with one mistake in it. Can you see it before malpan shows you?",
    );
    for (const [code, words] of [
      ["x".repeat((1 << 20) + 1), /limit of 1 MB/],
      ["PK\x03\x04", /cannot be read as source/],
    ]) {
      await openFile(page, { ...WRONG, code });
      await expectText(page, ".code .warning", words);
    }
    assert.equal(await codeIn(page), text);
    await startCheck(page);
    assert.ok((await reportIn(page)).text.includes("<img"));
    assert.equal(await page.locator("img:not(.cm-widgetBuffer)").count(), 0);
  },
);

pageTest(
  "code outlasts everything, and is in no link unless that is asked for",
  async (open) => {
    const page = await open(playground(), { permissions: ["clipboard-read", "clipboard-write"] });
    await paste(page, WRONG.code);
    await chooseGame(page, "platforms");
    await languages(page).selectOption(".cpp");
    await choose(page, "한국어");
    await page.reload();
    await choose(page, "English");
    assert.equal(await codeIn(page), WRONG.code);
    assert.equal(new URL(page.url()).hash, "#game=platforms&mode=check");

    await press(page, "Try a wrong example");
    await press(page, "Bring back my code");
    await press(page, "Try a wrong example");
    await reportIn(page);
    const tab = await page.context().newPage();
    await tab.goto(String(playground()));
    await press(tab, "Bring back my code");
    assert.equal(await codeIn(tab), WRONG.code);

    await press(tab, "Copy a link with the code");
    await tab.getByText("Copied").waitFor();
    const friend = await open(playground());
    await paste(friend, "print('mine')");
    await friend.goto(await tab.evaluate(() => navigator.clipboard.readText()));
    await expectText(friend, ".cm-line", /내 풀이/);
    assert.doesNotMatch(friend.url(), /code=/);
    await press(friend, "Bring back my code");
    assert.equal(await codeIn(friend), "print('mine')");

    await friend.evaluate(() => (window.confirm = () => true));
    await press(friend, "Delete my code");
    await friend.locator(".cm-content").click();
    await friend.keyboard.press("Control+Z");
    assert.doesNotMatch(
      await friend.evaluate(() => JSON.stringify([localStorage, sessionStorage])),
      /mine|풀이/,
    );
  },
  { notInFirefox: "Playwright cannot grant it the clipboard" },
);

pageTest(
  "stored code of version 1 opens, and that of a later version is left alone",
  async (open) => {
    const page = await open(playground());
    const store = (record) =>
      page.evaluate((text) => {
        sessionStorage.clear();
        localStorage.setItem("malpan-code", text);
        history.replaceState(null, "", "#");
      }, record);
    await store(
      '{"current":{"code":"int main() {}","name":"a.c","language":".cpp"},"setAside":[{"code":"old = 1","name":"","language":""}],"game":"landgrab","version":1}',
    );
    await page.reload();
    await expectText(page, ".cm-line", "int main() {}");
    assert.equal(await languages(page).inputValue(), ".cpp");
    assert.equal(await page.inputValue(".games :checked"), "landgrab");
    await press(page, "Bring back my code");
    await expectText(page, ".cm-line", "old = 1");

    await store('{"version":2}');
    await page.reload();
    await paste(page, "new = 2");
    assert.equal(await page.evaluate(() => localStorage.getItem("malpan-code")), '{"version":2}');
  },
);

pageTest(
  "the code runs on the counterexample, or on any input, and shows its prints",
  async (open) => {
    const page = await open(playground(), PHONE);
    const { input } = await checkInPage(
      page,
      solution(
        "examples/wrong/platforms.js",
        "  return play",
        `  console.log(${JSON.stringify(MARKUP)}); console.error(aloc); return play`,
      ),
    );
    await press(page, "Run the code on it");
    await expectText(page, ".printed .output pre", MARKUP);
    assert.match(await textOf(page, ".printed .errors pre"), /^\[ \d, \d \]$/);
    assert.equal(
      await textOf(page, ".printed .returned pre"),
      await textOf(page, ".results .got pre"),
    );
    assert.equal((await page.inputValue("#trial")).trim(), input);
    await page.fill("#trial", "A.B");
    await page.keyboard.press("Control+Enter");
    await expectText(page, ".printed .summary", "That is the right answer.");
    await page.fill("#trial", "A.......B");
    await press(page, "Run");
    await expectText(page, ".printed .warning", /within the contest's limits/);
  },
);

pageTest("a check can be cancelled at any stage, and the next one works", async (open) => {
  const page = await open(playground());
  const cancel = page.locator(".code").getByRole("button", { name: "Cancel" });
  for (const [file, stage] of [
    [right("newgame2.py"), /Loading|Starting/],
    [{ ...WRONG, code: "for (;;);" }, /Case 1 of/],
  ]) {
    await openFile(page, file);
    await startCheck(page);
    await expectText(page, ".code .state", stage);
    await cancel.click();
    assert.match((await reportIn(page)).text, /Cancelled.*Check again/);
  }
  assert.equal((await checkInPage(page, WRONG)).verdict, "WA");
  // As when the browser ends their process.
  await page.evaluate(() => document.querySelectorAll("iframe").forEach((frame) => frame.remove()));
  assert.equal((await checkInPage(page, right("newgame2.js"))).verdict, "AC");
});

pageTest("Kotlin, C# and Go are recognised, and sent to the program", async (open) => {
  const page = await open(playground());
  const names = { kt: "Kotlin", cs: "C#", go: "Go" };
  const folder = "tests/check/fixtures/toolchains/right";
  await languages(page).selectOption(".c");
  for (const name of readdirSync(join(root, folder))) {
    const ending = name.split(".")[1];
    await paste(page, readFileSync(join(root, folder, name), "utf8"));
    await expectText(page, ".needs-program h2", new RegExp(`^${names[ending]} needs`));
    await expectText(page, ".needs-program pre", new RegExp(`malpan check .*\\.${ending}$`));
  }
  for (const [ending, name] of Object.entries(names)) {
    await openFile(page, { game: "newgame2", name: `a.${ending}`, code: `// ${name}\n` });
    await expectText(page, ".needs-program h2", new RegExp(`^${name} needs`));
  }
});

pageTest(
  "Java is sent to the program, with the test set to download",
  async (open) => {
    const page = await open(playground());
    await openFile(page, right("platforms.java"));
    await expectText(page, ".needs-program pre", /malpan check platforms Solution.java/);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Download the test set"),
    ]);
    const files = unzipSync(readFileSync(await download.path()));
    malpan(["gen", "platforms", "--suite", "set"]);
    assert.deepEqual(
      Object.keys(files).sort(),
      readdirSync(join(scratch, "set"))
        .filter((name) => name[0] !== ".")
        .sort(),
    );
    for (const [name, bytes] of Object.entries(files)) {
      assert.equal(strFromU8(bytes), readFileSync(join(scratch, "set", name), "utf8"));
    }
  },
  { notInFirefox: "Playwright is not told of its downloads" },
);
