// The WebAssembly engine, in the playground's own worker, against the native program.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { malpan, playground, writePage } from "./browser.js";
import { dataIn, pageTest } from "./support.js";

const SEED = 5;
const REPLAYS_COMPARED = 12;

/** The replay of each input, in both languages. */
function solveInBrowser(page, engine, game, inputs) {
  return page
    .evaluate(
      async ([file, which, name, texts]) => {
        const source = new DOMParser().parseFromString(file, "text/html");
        const embedded = (id) => source.getElementById(id).textContent;
        const code = Uint8Array.from(atob(embedded(which)), (byte) => byte.charCodeAt(0));
        const worker = new Worker(URL.createObjectURL(new Blob([embedded("worker")])));
        const results = [];
        for (const input of texts) {
          worker.postMessage({ code, task: "solve", question: { game: name, input } });
          results.push(
            await new Promise((resolve, reject) => {
              worker.onmessage = ({ data }) =>
                data.failure
                  ? reject(new Error(data.failure))
                  : data.result && resolve(data.result);
            }),
          );
        }
        return JSON.stringify(results);
      },
      [readFileSync(playground(), "utf8"), engine, game, inputs],
    )
    .then(JSON.parse);
}

/** An input begins with a list, or with the only line of two numbers that it has. */
function generate(game, count, options) {
  const batch = malpan(["gen", game, `--seed=${SEED}`, `--count=${count}`, ...options]);
  const inputs = batch.split(/^(?=\[|\d+ \d+$)/m);
  assert.equal(inputs.length, count);
  return inputs;
}

/** What the engine of that name asks of its host. */
function importsOf(engine) {
  const [, text] = RegExp(`id="${engine}">([^<]+)`).exec(readFileSync(playground(), "utf8"));
  const code = new WebAssembly.Module(Buffer.from(text, "base64"));
  // libc names these for getenv, its standard streams and exit, whether or not they are called.
  const ofLibc = /^(environ_(sizes_)?get|fd_(close|seek|write|fdstat_get)|proc_exit)$/;
  const names = WebAssembly.Module.imports(code).map(({ name }) => name);
  return names.filter((name) => !ofLibc.test(name)).sort();
}

test("an engine asks its host for the time and a problem's files, and for no socket or thread", () => {
  const forSearching = ["clock_time_get", "convert", "show_progress"];
  const forReading =
    "fd_prestat_dir_name fd_prestat_get fd_read fd_readdir path_filestat_get path_open poll_oneoff";
  assert.deepEqual(importsOf("search-engine"), forSearching);
  assert.deepEqual(importsOf("engine"), [...forSearching, ...forReading.split(" ")].sort());
});

for (const [game, count, ...options] of [
  ["newgame1", 300],
  ["newgame2", 300],
  ["platforms", 300],
  ["landgrab", 300],
  // Wider than one machine word, in WebAssembly's 32 bits and in the native 64.
  ["platforms", 40, "--board=7x7", "--holes=15"],
  ["platforms", 40, "--board=11x11", "--holes=40"],
  ["platforms", 40, "--board=16x16", "--holes=52"],
  ["landgrab", 40, "--board=9x9", "--holes=35"],
]) {
  pageTest(`${count} seeded inputs of ${[game, ...options].join(" ")}`, async (open) => {
    const inputs = generate(game, count, options);
    const page = await open(playground());
    const replays = await solveInBrowser(page, "search-engine", game, inputs);
    // A browser without SIMD uses the other.
    assert.deepEqual(
      await solveInBrowser(page, "engine", game, inputs.slice(0, 40)),
      replays.slice(0, 40),
    );
    const answers = malpan(["solve", game, "--batch"], inputs.join("")).trim().split("\n");
    assert.deepEqual(
      replays.map(({ en }) => en.answer),
      answers,
    );
    assert.ok(new Set(answers).size > 5, "the inputs are too much alike to prove anything");

    inputs.slice(0, REPLAYS_COMPARED).forEach((input, index) => {
      const language = index % 2 ? "ko" : "en";
      const { replay } = dataIn(writePage(["replay", game, "--lang", language], input));
      assert.deepEqual(replays[index][language], replay, input);
    });
  });
}
