// Checking a solution in the playground as its visitor does, and beside the program.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { malpan, root, scratch } from "./browser.js";

/** A file of the project, as {game, name, code}. Each text to be replaced must be there. */
export function solution(path, ...edits) {
  let code = readFileSync(join(root, path), "utf8");
  for (let index = 0; index < edits.length; index += 2) {
    assert.ok(code.includes(edits[index]), `${path} should have ${edits[index]}`);
    code = code.replace(edits[index], () => edits[index + 1]);
  }
  const game = /newgame\d|landgrab/.exec(path)?.[0] ?? "platforms";
  return { game, name: basename(path), code };
}

/** One of tests/check/fixtures/right, with those edits. */
export const right = (name, ...edits) => solution(`tests/check/fixtures/right/${name}`, ...edits);

export function codeIn(page) {
  return page.evaluate(() => JSON.parse(sessionStorage.getItem("malpan-code")).current.code);
}

export async function openFile(page, { game, name, code }) {
  await page.locator(`.games input[value=${game}]`).click();
  await page.setInputFiles("[type=file]", {
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(code),
  });
  await page.waitForFunction(() => document.querySelector("[type=file]").value === "");
}

/** Pastes over all the code, or else at the cursor. */
export async function paste(page, code, { overAll = true } = {}) {
  await page.locator(".cm-content").first().click();
  if (overAll) {
    await page.keyboard.press("Control+A");
  }
  await page
    .locator(".cm-content")
    .first()
    .evaluate((editor, text) => {
      // Firefox keeps a script's own data out of a ClipboardEvent.
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
    }, code);
}

export function startCheck(page) {
  return page.locator(".code .primary").click();
}

/** Playwright's own waits give up when a sandbox crashes, though the page lives on. */
export async function until(page, isTrue) {
  for (const end = Date.now() + 300000; !(await page.evaluate(isTrue));) {
    assert.ok(Date.now() < end, `never ${isTrue}`);
    await sleep(20);
  }
}

/** What the page shows when the check is over. The search for the line is cancelled unless asked for. */
export async function reportIn(page, { findings = false } = {}) {
  if (!findings) {
    await until(page, () => document.querySelector(".results[aria-busy=false], .waiting") !== null);
    await page.evaluate(() => document.querySelector(".code .primary + button").click());
  }
  await until(page, () => document.querySelector(".results[aria-busy=false]") !== null);
  return page.evaluate(async () => {
    // The editor draws the lines that it has scrolled to a frame later.
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const texts = (selector) =>
      [...document.querySelectorAll(`.results ${selector}`)].map((part) => part.textContent);
    const gutter = [...document.querySelectorAll(".cm-lineNumbers .cm-gutterElement")];
    const top = (part) => Math.round(part.getBoundingClientRect().top);
    const marked = [...document.querySelectorAll(".cm-line:has(.cm-lintRange)")].map((line) =>
      Number(gutter.findLast((number) => Math.abs(top(number) - top(line)) < 3).textContent),
    );
    return {
      verdict: texts(".badge")[0],
      answersRight: texts(".verdict.answers-right").length > 0,
      warnings: texts(".notes p:has(.warns)"),
      mistakes: texts(".diagnosis .wrong p").map((text) => /\((\S+)\)$/.exec(text)[1]),
      input: texts(".counterexample pre")[0],
      next: texts(".next p")[0],
      text: texts("> .card")[0],
      marked,
    };
  });
}

export async function checkInPage(page, file, options) {
  await openFile(page, file);
  await startCheck(page);
  return reportIn(page, options);
}

export function checkInProgram({ game, name, code }, ...options) {
  writeFileSync(join(scratch, name), code);
  return JSON.parse(
    malpan(["check", game, name, "--json", "--find-time=0", ...options], "", [0, 1]),
  );
}

/**
 * The page must give this verdict, and the verdict and the mistakes that the program does. Both must
 * say that a failure's answers are right only if `answersRight` is set.
 */
export async function assertAsProgram(page, verdict, file, { answersRight = false } = {}) {
  const found = await checkInPage(page, file);
  const native = checkInProgram(file);
  assert.deepEqual(
    [found.verdict, native.verdict],
    [verdict, verdict],
    `${found.text}\n${file.code}`,
  );
  assert.deepEqual(
    [found.answersRight, native.answers_right ?? false],
    [answersRight, answersRight],
    `${found.text}\n${file.code}`,
  );
  assert.deepEqual(found.mistakes, native.mistakes, file.code);
  assert.ok(found.next);
  if (native.mistakes.length) {
    assert.equal(`${found.input}\n`, native.counterexample.input);
  }
  return found;
}

/** The number of the first line that has the text. */
export function lineOf({ code }, text) {
  return code.slice(0, code.indexOf(text)).split("\n").length;
}
