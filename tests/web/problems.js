// Bringing a problem to the page as its visitor does, and a small one that needs no runtime.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { malpan, root, scratch } from "./browser.js";
import { paste, reportIn, startCheck } from "./checking.js";

/** A file of examples/problems. */
export const example = (path) => readFileSync(join(root, "examples/problems", path), "utf8");

export const LAMPS = {
  examples: example("lamps/examples.txt"),
  right: `const [[n], ...lamps] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((line) => line.split(" ").map(Number));
const lit = new Set();
for (const [x, r] of lamps) {
  for (let house = Math.max(1, x - r); house <= Math.min(n, x + r); house++) lit.add(house);
}
console.log(n - lit.size);
`,
};
LAMPS.wrong = LAMPS.right.replace("Math.min(n, ", "Math.min(n - 1, ");

export async function addReference(page, code) {
  await page.locator(".reference").evaluate((card) => (card.open = true));
  await page.fill("#reference", code);
}

export async function fillIn(page, { examples, code, reference }) {
  await page.fill("#examples", examples);
  await paste(page, code);
  if (reference) {
    await addReference(page, reference);
  }
}

export async function check(page, options) {
  await startCheck(page);
  return reportIn(page, options);
}

/** Each file is a text or bytes. */
export function zipOf(files) {
  const bytesOf = (data) => (typeof data === "string" ? strToU8(data) : data);
  const entries = Object.entries(files).map(([path, data]) => [path, bytesOf(data)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

export function openZip(page, name, buffer) {
  return page.setInputFiles("[accept='.zip']", { name, mimeType: "application/zip", buffer });
}

/** Writes it in the scratch folder, and returns its path. */
export function writeFolder(name, files) {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), data);
  }
  return join(scratch, name);
}

/** Drops a file or a folder from the disk, as the system would. Only Chromium can be made to. */
export async function drop(page, path) {
  await page.locator(".workbench").waitFor();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 20, data });
  }
}

/** The program's report, as JSON. */
export function checkFolder(folder, name, code, ...options) {
  writeFileSync(join(scratch, name), code);
  return JSON.parse(malpan(["check", folder, name, "--json", ...options], "", [0, 1]));
}
