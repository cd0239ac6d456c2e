// The playground in Chromium beside the program, in one run: checks, and the largest example.
// Usage: node bench/browser.js [games] [problems] [search], by default all three.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { malpan, launch, playground, scratch } from "../tests/web/browser.js";
import { checkInProgram, openFile, right } from "../tests/web/checking.js";
import { LAMPS, checkFolder, example, fillIn, writeFolder } from "../tests/web/problems.js";

const ROUNDS = 3;

/** The best of a few times, in seconds, after one that loads whatever is needed. */
async function best(measure) {
  const times = [];
  for (let round = 0; round <= ROUNDS; round++) {
    times.push((await measure(round)) / 1000);
  }
  return { first: times[0], least: Math.min(...times.slice(1)) };
}

function timeOf(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** From the press of Check to the report. The same code is not compiled again. */
function timeCheck(page) {
  return page.evaluate(async () => {
    const start = performance.now();
    const results = document.querySelector(".results");
    document.querySelector(".code .primary").click();
    await new Promise((over) => new MutationObserver(over).observe(results, { childList: true }));
    if (results.querySelector(".badge")?.textContent !== "AC") {
      throw new Error(results.textContent);
    }
    return performance.now() - start;
  });
}

async function timeSearch(browser) {
  const page = await browser.newPage();
  await page.goto(String(playground({ game: "platforms", mode: "replay" })));
  await page.locator(".viewer").waitFor();
  const times = await page.evaluate(async () => {
    const examples = document.querySelector(".form select");
    const shown = async (selector) => {
      while (!document.querySelector(selector)) {
        await new Promise(requestAnimationFrame);
      }
      return performance.now() - start;
    };
    examples.selectedIndex = examples.length - 1;
    const start = performance.now();
    examples.dispatchEvent(new Event("change"));
    return {
      answer: await shown(".result :not([hidden]) > * .answer, .viewer"),
      moves: await shown(".viewer"),
    };
  });
  await page.close();
  return times;
}

function printRow(title, ...numbers) {
  console.log(title.padEnd(34) + numbers.map((each) => each.toFixed(2).padStart(10)).join(""));
}

async function compareGames(browser) {
  console.log(
    `${"A right solution, in seconds".padEnd(34)}   program      page     ratio  first time`,
  );
  for (const ending of ["js", "py", "c", "cpp"]) {
    for (const game of ["newgame2", "platforms"]) {
      const file = right(`${game}.${ending}`);
      const page = await browser.newPage();
      await page.goto(String(playground()));
      await openFile(page, file);
      const inPage = await best(() => timeCheck(page));
      await page.close();
      // The page's time has no compiling in it, and so neither has the program's.
      const one = ["--cases", "one.in", "--only-cases"];
      writeFileSync(join(scratch, "one.in"), malpan(["gen", game, "--size=4", "--seed=1"]));
      const building = ending.startsWith("c")
        ? await best(() => timeOf(() => checkInProgram(file, ...one)))
        : { least: 0 };
      const native = (await best(() => timeOf(() => checkInProgram(file)))).least - building.least;
      printRow(file.name, native, inPage.least, inPage.least / native, inPage.first);
    }
  }
}

/** Each is checked against itself, on the format that the page drafts. */
async function compareProblems(browser) {
  console.log(
    `\n${"A pasted problem, in seconds".padEnd(34)}   program      page     ratio  first time`,
  );
  process.env.MALPAN_CACHE_MB = "0"; // The page keeps no answers either.
  for (const [problem, ending, code] of [
    ["lamps", "js", LAMPS.right],
    ["lamps", "py", example("lamps/reference.py")],
    ["tank", "py", example("tank/reference.py")],
  ]) {
    const examples = example(`${problem}/examples.txt`);
    const page = await browser.newPage();
    await page.goto(String(playground({ game: "another" })));
    await fillIn(page, { examples, code, reference: code });
    await page.locator(".samples pre").first().waitFor();
    const folder = writeFolder(problem + ending, {
      "examples.txt": examples,
      "input.format": await page.inputValue("#format"),
      [`reference.${ending}`]: code,
    });
    const inPage = await best(() => timeCheck(page));
    await page.close();
    const { least } = await best(() => timeOf(() => checkFolder(folder, `mine.${ending}`, code)));
    printRow(`${problem}.${ending}`, least, inPage.least, inPage.least / least, inPage.first);
  }
}

async function compareSearch(browser) {
  console.log(`\n${"Platforms on 12x12".padEnd(34)}   program      page     ratio`);
  const searches = [];
  for (let round = 0; round < ROUNDS; round++) {
    searches.push(await timeSearch(browser));
  }
  for (const [part, command] of Object.entries({ answer: "solve", moves: "replay" })) {
    const inPage = Math.min(...searches.map((times) => times[part])) / 1000;
    for (const threads of [1, 2]) {
      const words = [command, "platforms", "--board=12x12", `--threads=${threads}`];
      const { least } = await best(() => timeOf(() => malpan(words)));
      printRow(
        `The ${part}, against ${threads} thread${threads > 1 ? "s" : ""}`,
        least,
        inPage,
        inPage / least,
      );
    }
  }
}

const PARTS = { games: compareGames, problems: compareProblems, search: compareSearch };
const browser = await launch();
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  await PARTS[part](browser);
}
await browser.close();
