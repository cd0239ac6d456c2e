// Tests that run in a browser, and ways to read a page as its visitor sees it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { inFirefox, launch } from "./browser.js";

const browser = await launch();
after(() => browser.close());

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/**
 * A test that is given `open(address, settings)`. It fails too if any page that it opened logs an
 * error, opens a dialog, or asks for anything but itself and its runtimes. `settings.allowed` matches
 * the errors and addresses that are expected. `notInFirefox` is a reason to skip it there.
 */
export function pageTest(name, body, { notInFirefox } = {}) {
  test(name, { skip: inFirefox && notInFirefox }, async () => {
    const faults = [];
    const contexts = [];
    const open = async (address, { allowed = /^$/, ...settings } = {}) => {
      const context = await browser.newContext({
        locale: "en-US",
        reducedMotion: "reduce",
        ...settings,
      });
      contexts.push(context);
      context.setDefaultTimeout(Number(process.env.PATIENCE ?? 30000));
      context.on("request", (request) => {
        const runtimes = new URL("malpan-runtimes/", address).href;
        if (
          request.url() !== String(address).split("#")[0] &&
          !request.url().startsWith(runtimes) &&
          !allowed.test(request.url()) &&
          !/^(blob|data):/.test(request.url())
        ) {
          faults.push(`request for ${request.url()}`);
        }
      });
      const page = await context.newPage();
      // Firefox tells of what a checked program throws too, with no frame of the page in its stack.
      page.on(
        "pageerror",
        ({ stack }) => (!inFirefox || stack.includes(".html")) && faults.push(stack),
      );
      page.on("dialog", (dialog) => faults.push("dialog") && dialog.dismiss());
      page.on("console", (message) => {
        if (message.type() === "error" && !allowed.test(message.text())) {
          faults.push(message.text());
        }
      });
      await page.goto(String(address));
      return page;
    };
    try {
      await body(open);
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
      assert.deepEqual(faults, []);
    }
  });
}

export function textOf(page, selector) {
  return page.locator(selector).textContent();
}

/** Waits until the element has just this text, or text that matches. */
export async function expectText(page, selector, text) {
  const hasText =
    typeof text === "string" ? new RegExp(`^${text.replace(/[^\w\s가-힣]/g, "\\$&")}$`) : text;
  await page
    .locator(selector, { hasText })
    .first()
    .waitFor()
    .catch(async () => {
      assert.fail(
        `${selector} should be ${text}, not ${await page.locator(selector).allTextContents()}`,
      );
    });
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** The data that the program wrote into a page. */
export function dataIn(address) {
  return JSON.parse(/id="data">(.*?)<\/script>/s.exec(readFileSync(address, "utf8"))[1]);
}

/**
 * What a board shows, judged by where its shapes are: for each piece its cell counted from 0, how
 * many are drawn below it there, and where its arrow points.
 */
export function piecesOn(board) {
  return board.evaluate((element) => {
    const toBoard = element.querySelector("svg").getScreenCTM().inverse();
    const pieces = [...element.querySelectorAll("[data-piece]")].map((shape) => {
      const { e: x, f: y } = toBoard.multiply(shape.getScreenCTM());
      const arrow = shape.querySelector(".arrow")?.getScreenCTM();
      const across = arrow && Math.abs(arrow.a) > Math.abs(arrow.b);
      const direction =
        arrow && (across ? (arrow.a > 0 ? "right" : "left") : arrow.b > 0 ? "down" : "up");
      return {
        name: shape.textContent,
        y,
        at: [Math.floor(y / 100), Math.floor(x / 100)],
        direction,
      };
    });
    const below = (piece) =>
      pieces.filter(({ at, y }) => `${at}` === `${piece.at}` && y > piece.y).length;
    return Object.fromEntries(
      pieces.map((piece) => [
        piece.name,
        piece.direction
          ? { at: piece.at, level: below(piece), direction: piece.direction }
          : { at: piece.at },
      ]),
    );
  });
}

export async function assertFitsScreen(page) {
  const [width, room] = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return [scrollWidth, clientWidth];
  });
  // A scroll bar may take some of the screen, and a phone makes room for a page that is too wide.
  assert.equal(width, Math.min(room, page.viewportSize().width));
}

/** All of it must be on the screen as that is scrolled now. */
export async function assertInSight(page, selector) {
  const { y, height } = await page.locator(selector).first().boundingBox();
  assert.ok(y > -1 && y + height < page.viewportSize().height + 1, `${selector} is at ${y}`);
}

/** Every English word that the page shows or says to a screen reader, outside quoted text. */
export function englishWords(page) {
  return page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    copy
      .querySelectorAll("script, noscript, pre, textarea, kbd, .file, .cm-scroller, [lang=en]")
      .forEach((part) => part.remove());
    const texts = [...copy.querySelectorAll("*")].flatMap((element) => [
      element.getAttribute("aria-label"),
      ...[...element.childNodes].map((node) => node.nodeValue),
    ]);
    const names =
      /^(malpan|newgame|platforms|landgrab|board|aloc|bloc|solution|Enter|Ctrl|cmd|out|Python|Java|Script|Kotlin|zip|exe|Eclipse|Intelli|Windows|Linux|mac)$/;
    return [...new Set(texts.join(" ").match(/[A-Za-z][a-z]{2,}/g))].filter(
      (word) => !names.test(word),
    );
  });
}

/** Clicks the middle of a cell, counted from 0. */
export async function clickCell(page, row, column) {
  const picture = page.locator(".board > svg");
  await picture.scrollIntoViewIfNeeded();
  const { x, y } = await picture.evaluate(
    (element, middle) => new DOMPoint(...middle).matrixTransform(element.getScreenCTM()).toJSON(),
    [column * 100 + 50, row * 100 + 50],
  );
  await page.mouse.click(x, y);
}

export function choose(page, name) {
  return page.getByRole("radio", { name, exact: true }).click();
}

export function expectAnswer(page, answer) {
  return expectText(page, ".answer strong", String(answer));
}

/** Presses Tab until the element has the focus. */
export async function tabTo(page, selector) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    if (await page.locator(selector).evaluate((element) => element === document.activeElement)) {
      return;
    }
  }
  assert.fail(`Tab never reaches ${selector}`);
}
