// Runs a JavaScript solution. Usage: node malpan_run.cjs [mutants] program|function SOLUTION
// It is given its cases as languages/protocol.h says. malpan_warm.cjs runs one after another.
"use strict";

const fs = require("fs");
const path = require("path");

const INPUT = String(process.env.MALPAN_INPUT);
const EVENTS = String(process.env.MALPAN_EVENTS);
// The solution must find no arguments: some take the first for the name of an input file.
const [solutionName, style, hasMutants] = process.argv.splice(2).reverse();
const { readFileSync } = fs;
let solutionPath = path.join(__dirname, solutionName);

/**
 * Where a solution runs: this very process, or a context within it.
 * @typedef {{global: typeof globalThis, exit: (status: number) => never}} Realm
 */

/**
 * Sends malpan an event: a note's id, or what solution() returned.
 * @param {string} line
 */
function tell(line) {
  fs.appendFileSync(EVENTS, `${line}\n`);
}

function readOrder() {
  return readFileSync(String(process.env.MALPAN_ORDER), "utf8").split("\n");
}

function isAsWritten() {
  return readOrder().includes("as-written");
}

/**
 * What follows that word, on each line of the order that begins with it.
 * @param {string} kind
 */
function ordered(kind) {
  const lines = readOrder().filter((line) => line.startsWith(`${kind} `));
  return lines.map((line) => line.slice(kind.length + 1));
}

/**
 * Supplies a generator's random numbers, all of which are fractions.
 * @param {Realm} realm
 * @param {string} order
 */
function supplyChoices(realm, order) {
  const [FRACTIONS, MOST_CHOICES] = [2 ** 30, 8192];
  const [seed, , ...given] = order.split(" ").map(Number);
  /** @type {number[]} */
  const made = [];
  let [state, count] = [seed % 2 ** 32, 0];
  const draw = () => {
    state = (state + 0x9e3779b9) | 0;
    const bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const mixed = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (mixed ^ (mixed >>> 16)) >>> 2;
  };
  realm.global.Math.random = () => {
    const value = count < given.length ? Math.min(given[count], FRACTIONS - 1) : draw();
    if (++count <= MOST_CHOICES) {
      made.push(value, FRACTIONS - 1);
    }
    return value / FRACTIONS;
  };
  realm.global.process.on("exit", () => tell(`chose ${made.join(" ")}`));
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
  const name = file instanceof URL ? file.pathname : file;
  const whole = path.resolve(name);
  const written = whole.startsWith(process.cwd()) && fs.existsSync(whole);
  return !written && !/^\/(dev|proc|sys)\/|\.[cm]?js$/.test(name) && !isAsWritten();
}

/**
 * A program that splits its file at CRLF was written for one that has them.
 * @returns {string}
 */
function inputFile() {
  if (!/split\(\s*["'`]\\r\\n/.test(readFileSync(solutionPath, "utf8"))) {
    return INPUT;
  }
  const copy = `${EVENTS}.crlf`;
  fs.writeFileSync(copy, readFileSync(INPUT, "utf8").replace(/\n/g, "\r\n"));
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
        return real(file === "/dev/stdin" ? INPUT : file, ...rest);
      }
      tell("note reads-file");
      return real(inputFile(), ...rest);
    };
  }
}

/**
 * Prints the error with only the learner's own frames, and ends.
 * @param {Realm} realm
 * @param {any} error
 * @returns {never}
 */
function fail(realm, error) {
  const lines = String(error?.stack ?? error).split("\n");
  const harnessCall = lines.findIndex((line) => line.includes(`at call (${__filename}`));
  lines.splice(harnessCall < 0 ? lines.length : harnessCall);
  const own = lines.filter((line) => !/^\s+at /.test(line) || line.includes(solutionName));
  realm.global.process.stderr.write(`${own.join("\n")}\n`);
  return realm.exit(1);
}

/**
 * The arguments. Their lists are made in the realm, so that they are arrays that the solution knows.
 * @param {Realm} realm
 * @returns {unknown[]}
 */
function readArguments(realm) {
  const tokens = readFileSync(INPUT, "utf8").trim().split(" ");
  const RealmArray = realm.global.JSON.parse("[]").constructor;
  let at = 0;
  /** @returns {any} */
  const read = () => {
    const token = tokens[at++];
    if (token[0] === "[") {
      return RealmArray.from({ length: Number(token.slice(1)) }, read);
    }
    if (token[0] === '"') {
      return Buffer.from((token.match(/\w\w/g) ?? []).map((hex) => parseInt(hex, 16))).toString();
    }
    const value = JSON.parse(token);
    return Math.abs(value) > Number.MAX_SAFE_INTEGER && !/[.e]/.test(token) ? BigInt(token) : value;
  };
  return read();
}

/**
 * As JSON, but a BigInt has its digits, and what is no value is not made into one.
 * @param {any} value
 * @param {unknown[]} around The lists that it is in.
 * @returns {string}
 */
function spell(value, around = []) {
  if (Array.isArray(value) && !around.includes(value)) {
    const within = [...around, value];
    return `[${Array.from(value, (item) => spell(item, within)).join(", ")}]`;
  }
  if (typeof value === "string") {
    return JSON.stringify(value);
  }
  if (typeof value === "object" || typeof value === "function") {
    return require("util")
      .inspect(value)
      .replace(/\s*\n\s*/g, " ");
  }
  return String(Number.isInteger(value) && Math.abs(value) < 2 ** 63 ? BigInt(value) : value);
}

/**
 * Calls solution() on the case, reports what it returns, and ends.
 * @param {Realm} realm
 * @param {unknown} solution
 */
function call(realm, solution) {
  const values = readArguments(realm);
  if (typeof solution !== "function" || (solution.length > 0 && solution.length < values.length)) {
    tell("note no-solution");
    return realm.exit(1);
  }
  try {
    tell(`returned ${spell(solution(...values))}`);
  } catch (error) {
    fail(realm, error);
  }
  return realm.exit(0);
}

/**
 * Chooses a mutant, and gives it the function to call at each tick.
 * @param {Realm} realm
 */
function takeOrder(realm) {
  const [build, mutant, mostTicks, , request] = readOrder()[0].split(" ");
  solutionPath = path.join(__dirname, `mutant-${build}-${mutant}${path.extname(solutionName)}`);
  const most = Number(mostTicks);
  const reached = new Set();
  let [ticks, nextTold] = [0, 1024];
  /** @param {number} site */
  const malpanTick = (site) => {
    if (request && !reached.has(site)) {
      reached.add(site);
      tell(`reached ${site}`);
    }
    if (++ticks === nextTold) {
      tell(`ticks ${ticks}`);
      nextTold *= 2;
      reached.clear();
    }
    return ticks < most || realm.exit(1);
  };
  Object.assign(realm.global, { malpanTick });
}

/**
 * malpan has put malpanEnter(solution) at the start of the function and at the end of the file. So
 * the case takes the place of the learner's first test call, which would take time and could leave
 * globals dirty, or else runs once the file has loaded.
 * @param {Realm} realm
 * @returns {string} The file to run.
 */
function prepare(realm) {
  if (hasMutants) {
    takeOrder(realm);
  }
  realm.global.process.argv.push(...ordered("argument"));
  ordered("choices").forEach((order) => supplyChoices(realm, order));
  if (style !== "function") {
    return solutionPath;
  }
  let entered = false;
  const asWritten = isAsWritten();
  const skip = () => {
    const frames = String(new Error().stack).split(`${solutionName}:`);
    tell(`note test-call ${parseInt(frames[frames.length - 1]) || 0}`);
  };
  Object.assign(realm.global, asWritten ? {} : { describe: skip, it: skip, test: skip }, {
    malpanEnter(/** @type {unknown} */ solution, isTest = false) {
      if (!entered && !(isTest && asWritten)) {
        entered = true;
        if (isTest) {
          skip();
        }
        call(realm, solution);
      }
    },
  });
  return solutionPath;
}

function runOnce() {
  const realm = { global: globalThis, exit: process.exit };
  process.on("uncaughtException", (error) => fail(realm, error));
  prepare(realm);
  if (solutionPath.endsWith(".mjs")) {
    require("module").syncBuiltinESMExports();
    import(require("url").pathToFileURL(solutionPath).href).catch((error) => fail(realm, error));
  } else {
    // As the main module, so that `require.main === module` holds.
    /** @type {any} */ (require("module")).runMain(solutionPath);
  }
}

// Many solutions choose between standard input and a file of their own by these.
if (process.platform !== "linux") {
  Object.defineProperty(require("os"), "EOL", { value: "\n" });
  Object.defineProperty(process, "platform", { value: "linux" });
}
redirectReading();
if (process.env.MALPAN_START) {
  require("./malpan_warm.cjs").serve(prepare, fail);
} else {
  runOnce();
}
