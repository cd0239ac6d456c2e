// "Another problem": from pasted examples to a counterexample, folders and zips, and coming back.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { playground, scratch } from "./browser.js";
import { codeIn, paste, reportIn, startCheck } from "./checking.js";
import {
  LAMPS,
  addReference,
  check,
  checkFolder,
  drop,
  example,
  fillIn,
  openZip,
  writeFolder,
  zipOf,
} from "./problems.js";
import {
  PHONE,
  assertFitsScreen,
  assertInSight,
  englishWords,
  expectText,
  pageTest,
  press,
} from "./support.js";

const ANOTHER = playground({ game: "another" });
const DRAFTED = /N=1\.\.1000 K=1\.\.100/;
const chooseGame = (page, name) => page.locator(`.games [value=${name}]`).click();
const pickEarlier = (page, label) => page.getByLabel("Earlier problems").selectOption({ label });
const agree = (page) => page.evaluate(() => (globalThis.confirm = () => true));

pageTest(
  "pasted examples give a verdict, and a right solution the counterexample",
  async (open) => {
    const page = await open(playground());
    await chooseGame(page, "another");
    await startCheck(page);
    await expectText(page, ".problem .warning", /examples first/);
    await fillIn(page, { examples: LAMPS.examples, code: LAMPS.wrong });
    await expectText(page, ".found", "Examples found: 2.");
    const onExamples = await check(page);
    assert.equal(onExamples.verdict, "AC");
    assert.match(onExamples.next, /add a right solution/);

    assert.ok(await page.isHidden("#reference"));
    await press(page, "Add a right solution");
    await page.keyboard.insertText(LAMPS.right);
    await expectText(page, ".outdated .changed", /problem has changed/);
    assert.match(await page.inputValue("#format"), DRAFTED);
    assert.equal(await page.locator(".samples pre").count(), 3);
    const found = await check(page, { findings: true });
    assert.deepEqual([found.verdict, found.input, found.marked], ["WA", "1 1\n1 0", [4]]);
    await expectText(page, ".expected pre", "0");
    await expectText(page, ".got pre", "1");

    await page.getByLabel("Name this problem").fill("가로등 <b>");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Save as a zip"),
    ]);
    copyFileSync(await download.path(), join(scratch, "saved.zip"));
    const native = checkFolder("saved.zip", "wrong.js", LAMPS.wrong, "--find-time=0");
    assert.equal(native.counterexample.input, `${found.input}\n`);
    assert.deepEqual(native.folder.references, ["reference.js"]);
  },
);

pageTest("a table is a function's problem, and its first wrong item is named", async (open) => {
  const page = await open(ANOTHER);
  await fillIn(page, {
    examples: "numbers\tresult\r\n[1, 2, 3]\t[2, 4, 6]\r\n",
    code: "function solution(numbers) {\n  return numbers.map((n) => (n < 3 ? 2 * n : n));\n}\n",
  });
  await expectText(page, ".found", /solution\(numbers\)/);
  assert.equal((await check(page)).verdict, "WA");
  await expectText(page, ".results .card:has(.counterexample) > p", /\[2\]/);
});

pageTest("what is wrong with the problem is shown, and never blamed on the code", async (open) => {
  const page = await open(ANOTHER);
  await fillIn(page, { examples: "예제 입력 1\n1 2\n", code: LAMPS.right });
  await expectText(page, ".problem .error", /^examples\.txt.*1/);
  await fillIn(page, { examples: LAMPS.examples, code: LAMPS.right, reference: "console.log(7)" });
  assert.equal((await check(page)).verdict, undefined);
  await expectText(page, ".trouble pre", /reference\.js fails the given case/);

  await page.fill("#format", "N=1..5 K=1..100\nK lines: 1..N 0..20\n");
  await expectText(page, ".reference .error", /refuses the given case/);
  await page.fill("#format", "N=9..1\n");
  await expectText(page, ".reference .error", /range is empty/);
  await agree(page);
  await press(page, "Draft it again");
  await page.locator(".reference .error").waitFor({ state: "detached" });
  assert.match(await page.inputValue("#format"), DRAFTED);

  await addReference(page, example("lockers/wrong.java"));
  await check(page);
  await expectText(page, ".trouble h2", /own code is in Java/);
  await expectText(page, ".needs-program", /save it as a zip/);
});

pageTest("a generator takes the format's place, and shows what it makes", async (open) => {
  const page = await open(ANOTHER);
  await fillIn(page, { examples: LAMPS.examples, code: LAMPS.wrong, reference: LAMPS.right });
  await page.getByRole("radio", { name: "Generator" }).click();
  await expectText(page, ".pane .cm-content", /random/);
  await page.getByLabel("Start from a draft in…").selectOption({ label: "JavaScript" });
  await press(page, "Show some inputs");
  await expectText(page, ".pane:not([hidden]) .samples pre", /^\d+ \d+\n\d+ \d+/);
  await press(page, "Look for a counterexample");
  const found = await reportIn(page);
  await assertInSight(page, ".badge");
  assert.deepEqual([found.verdict, found.input], ["WA", "1 1\n1 0"]);
  assert.match(found.text, /Generator: generator\.js/);
  assert.doesNotMatch(found.text, /input\.format/);
});

pageTest("a dropped folder is read as the program reads it, with its checker", async (open) => {
  const folder = writeFolder("두 수", {
    "cases/input1.txt": "\ufeff10\r\n",
    "cases/output1.txt": Buffer.from("\ufeff5 5\r\n", "utf16le"),
    "checker.js": `const [total, output] = process.argv.slice(2).map((path) => require("fs").readFileSync(path, "utf8"));
      const [one, other] = output.split(" ").map(Number);
      if (one + other !== Number(total)) { console.log("Not that sum."); process.exit(1); }`,
    "picture.png": Buffer.from([0x89, 0x50, 0x01, 0x02]),
    ".git/x.in": "1",
  });
  const page = await open(playground());
  await drop(page, folder);
  await expectText(page, ".found", "Examples found: 1.");
  await expectText(page, ".problem .warning", /not text: picture\.png$/);
  assert.equal(await page.inputValue(".games :checked"), "another");
  for (const [code, verdict] of [
    ["console.log(1, 9)", "AC"],
    ["console.log(1, 8)", "WA"],
  ]) {
    await paste(page, code);
    assert.equal((await check(page)).verdict, verdict);
    assert.equal(checkFolder(folder, "sum.js", code, "--find-time=0").verdict, verdict);
  }
  await expectText(page, ".notes", /Not that sum/);
});

pageTest("a zip that cannot be used is refused, and costs nothing", async (open) => {
  const page = await open(ANOTHER);
  await fillIn(page, { examples: LAMPS.examples, code: LAMPS.right });
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`${n}.in`, "1"]));
  for (const [zip, complaint] of [
    [Buffer.from("PK, but no zip"), /is not a zip/],
    [zipOf({ "../1.in": "1" }), /\.\.\/1\.in cannot be the name/],
    [zipOf({ "1.in": new Uint8Array(17 << 20) }), /over the page's limit/],
    [zipOf({ "a.png": new Uint8Array([1, 2]) }), /no text files/],
    [zipOf(many), /over the page's limit/],
  ]) {
    await openZip(page, "bad.zip", zip);
    await expectText(page, ".problem .warning", complaint);
    assert.equal(await page.inputValue("#examples"), LAMPS.examples);
  }
  const large = { "large/1.in": "1 ".repeat(300000), "large/1.out": "1" };
  await openZip(page, "large.zip", zipOf(large));
  await expectText(page, ".problem .warning", /too large to keep in the browser/);
  await page.reload();
  await expectText(page, ".problem .warning", /Open its folder or zip again/);
  await openZip(page, "large.zip", zipOf(large));
  await expectText(page, ".found", "Examples found: 1.");
  assert.equal(
    await page.getByLabel("Earlier problems").locator("option:not([hidden])").count(),
    1,
  );
});

pageTest("earlier problems come back, each with its code", async (open) => {
  const page = await open(ANOTHER);
  await fillIn(page, { examples: LAMPS.examples, code: LAMPS.wrong, reference: LAMPS.right });
  await page.getByLabel("Name this problem").fill("first");
  await press(page, "New problem");
  assert.deepEqual([await page.inputValue("#examples"), await codeIn(page)], ["", ""]);
  await fillIn(page, { examples: example("tank/examples.txt"), code: "second = 2" });
  await page.getByLabel("Name this problem").fill("second");

  const other = await page.context().newPage();
  await other.goto(String(playground()));
  await pickEarlier(other, "first");
  assert.equal(await other.inputValue("#reference"), LAMPS.right);
  assert.equal(await codeIn(other), LAMPS.wrong);
  await page.reload();
  await expectText(page, ".found", /solution\(capacity, changes\)/);
  assert.equal(await codeIn(page), "second = 2");

  // Code that was written for a game is not taken for that of the last problem.
  await chooseGame(page, "newgame1");
  await paste(page, "third = 3");
  await chooseGame(page, "another");
  assert.deepEqual([await page.inputValue("#examples"), await codeIn(page)], ["", "third = 3"]);
  await pickEarlier(page, "second");
  assert.equal(await codeIn(page), "second = 2");

  await agree(page);
  await press(page, "Delete my code");
  await other.waitForFunction(() => document.querySelector("#examples").value === "");
  const stored = await page.evaluate(() => JSON.stringify({ ...localStorage }));
  assert.doesNotMatch(stored, /second|third|lamps|malpan-problem/);
});

pageTest("a file that is followed is checked at each save", async (open) => {
  const page = await open(ANOTHER);
  await page.fill("#examples", LAMPS.examples);
  await page.evaluate((code) => {
    globalThis.saved = code;
    const getFile = async () => new File([globalThis.saved], "mine.js");
    globalThis.showOpenFilePicker = async () => [{ name: "mine.js", getFile }];
  }, LAMPS.right);
  await press(page, "Follow a file");
  await expectText(page, ".code .cm-content", /lit\.size/);
  await page.evaluate(() => (globalThis.saved = "console.log(-1)"));
  await expectText(page, ".badge", "WA");
  await reportIn(page);
  await press(page, "Stop following");
  await expectText(page, ".code > .remark", /stays in this browser/);
});

pageTest("on a phone the first screen has all that a check needs, in Korean", async (open) => {
  const page = await open(ANOTHER, { ...PHONE, locale: "ko-KR" });
  for (const selector of ["#examples", ".cm-editor", ".code .primary"]) {
    await assertInSight(page, selector);
  }
  await fillIn(page, { examples: LAMPS.examples, code: LAMPS.wrong, reference: LAMPS.right });
  await page.locator(".samples pre").first().waitFor();
  await assertFitsScreen(page);
  assert.deepEqual(await englishWords(page), ["lamps", "tank", "lines"], "two names and a keyword");
});
