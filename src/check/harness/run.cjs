// Runs a JavaScript solution on one case. Usage: node run.cjs program|function SOLUTION
"use strict";

const fs = require("fs");
const path = require("path");

const TO_MALPAN = 3;
// The solution must find no arguments: some take the first for the name of an input file.
const [style, solutionName] = process.argv.splice(2);
const solutionPath = path.join(__dirname, solutionName);

/**
 * Sends malpan a note's id, or what solution() returned.
 * @param {string} line
 */
function tell(line) {
  fs.writeSync(TO_MALPAN, `${line}\n`);
}

/**
 * The working folder starts empty, so a file found there is one that the program wrote.
 * @param {unknown} file
 * @returns {boolean}
 */
function standsForInput(file) {
  if (typeof file !== "string" && !(file instanceof URL)) {
    return false;
  }
  const whole = path.resolve(file instanceof URL ? file.pathname : file);
  const written = whole.startsWith(process.cwd()) && fs.existsSync(whole);
  return !written && !/^\/(dev|proc|sys)\/|\.[cm]?js$/.test(whole);
}

/**
 * A program that splits its file at CRLF was written for one that has them.
 * @returns {string}
 */
function inputFile() {
  if (!/split\(\s*["'`]\\r\\n/.test(fs.readFileSync(solutionPath, "utf8"))) {
    return "/dev/stdin";
  }
  const copy = `${process.cwd()}.crlf`;
  fs.writeFileSync(copy, fs.readFileSync("/dev/stdin", "utf8").replace(/\n/g, "\r\n"));
  return copy;
}

/** Gives the case to a program that reads an input file of its own. */
function redirectReading() {
  /** @type {any} */
  const owner = fs;
  for (const name of ["readFileSync", "readFile", "createReadStream"]) {
    const real = owner[name];
    owner[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) => {
      if (!standsForInput(file)) {
        return real(file, ...rest);
      }
      tell("note reads-file");
      return real(inputFile(), ...rest);
    };
  }
}

/**
 * Prints the error with only the learner's own frames, and ends.
 * @param {unknown} error
 * @returns {never}
 */
function fail(error) {
  const lines = String(error instanceof Error ? error.stack : error).split("\n");
  const harnessCall = lines.findIndex((line) => line.includes(`at call (${__filename}`));
  lines.splice(harnessCall < 0 ? lines.length : harnessCall);
  const own = lines.filter((line) => !/^\s+at /.test(line) || line.includes(solutionName));
  fs.writeSync(2, `${own.join("\n")}\n`);
  process.exit(1);
}

/**
 * Calls solution() on the case, reports what it returns, and ends.
 * @param {unknown} solution
 * @param {number[][]} lines the numbers of the input
 */
function call(solution, lines) {
  if (typeof solution !== "function" || solution.length === 1 || solution.length === 2) {
    tell("note no-solution");
    process.exit(1);
  }
  try {
    const answer = solution(lines.slice(1, -2), lines[lines.length - 2], lines[lines.length - 1]);
    const shown = typeof answer === "number" ? String(answer) : require("util").inspect(answer);
    tell(`returned ${shown.slice(0, 200).replace(/\s*\n\s*/g, " ")}`);
  } catch (error) {
    fail(error);
  }
  process.exit(0);
}

/**
 * malpan has put malpanEnter(solution) at the start of the function and at the end of the file. So
 * the case takes the place of the learner's first test call, which would take time and could leave
 * globals dirty, or else runs once the file has loaded.
 */
function awaitFunction() {
  const lines = fs
    .readFileSync("/dev/stdin", "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  let entered = false;
  const skip = () => {};
  Object.assign(globalThis, {
    describe: skip,
    it: skip,
    test: skip,
    malpanEnter(/** @type {unknown} */ solution) {
      if (!entered) {
        entered = true;
        call(solution, lines);
      }
    },
  });
}

if (style === "function") {
  awaitFunction();
}
redirectReading();
process.on("uncaughtException", fail);
if (solutionPath.endsWith(".mjs")) {
  require("module").syncBuiltinESMExports();
  import(require("url").pathToFileURL(solutionPath).href).catch(fail);
} else {
  // As the main module, so that `require.main === module` holds.
  /** @type {any} */ (require("module")).runMain(solutionPath);
}
