// A browser and the built program, for the tests and for the README's picture.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import playwright from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const build = resolve(process.env.MALPAN_BUILD ?? join(root, "build"));

export const scratch = mkdtempSync(join(tmpdir(), "malpan-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** The path of something that the build makes. */
export function built(name, command) {
  const path = join(build, name);
  if (!existsSync(path)) {
    throw new Error(`${path} is missing: run \`${command}\` first`);
  }
  return path;
}

/** Runs the program in the scratch folder, and returns its standard output. */
export function malpan(words, input = "", expectedStatus = 0) {
  const { status, stdout, stderr } = spawnSync(built("malpan", "make"), words, {
    input,
    cwd: scratch,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { ...process.env, LC_ALL: "C.UTF-8", LANGUAGE: "" },
  });
  if (![expectedStatus].flat().includes(status)) {
    throw new Error(`malpan ${words.join(" ")} ended with ${status}:\n${stdout}${stderr}`);
  }
  return stdout;
}

let pagesWritten = 0;

/** Runs the program with --html, and returns the page's address. */
export function writePage(words, input, expectedStatus) {
  const file = join(scratch, `page-${++pagesWritten}.html`);
  // The search for the line takes long, so a test that wants it asks for it.
  const [command, ...rest] = words;
  malpan(
    [command, ...(command === "check" ? ["--find-time=0"] : []), ...rest, "--html", file],
    input,
    expectedStatus,
  );
  return pathToFileURL(file);
}

/** The playground's address, with a position in it. */
export function playground(shared = {}) {
  const address = pathToFileURL(built("malpan.html", "make web"));
  address.hash = String(new URLSearchParams(shared));
  return address;
}

/** Serves the build folder as a static host would. Returns the playground's address there. */
export async function hosted(onRequest = () => {}) {
  const server = createServer((request, response) => {
    const path = join(build, new URL(request.url, "http://localhost").pathname);
    onRequest(request.url);
    response.writeHead(existsSync(path) ? 200 : 404, {
      "content-type": path.endsWith(".js") ? "text/javascript" : "text/html",
    });
    response.end(existsSync(path) ? readFileSync(path) : "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening).unref());
  return new URL(`http://127.0.0.1:${server.address().port}/malpan.html`);
}

export const inFirefox = process.env.MALPAN_BROWSER === "firefox";

function findBrowser(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path =
    process.env[variable] ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) {
    throw new Error(`${names[0]} is not on the PATH: install it, or give its path in ${variable}`);
  }
  return path;
}

export function launch() {
  if (inFirefox) {
    // Playwright's `firefox` needs a patched build. This drives any, through WebDriver BiDi.
    const executablePath = findBrowser("FIREFOX", "firefox-esr", "firefox");
    // A context's `reducedMotion` does not reach it, and a piece would be read while it glides.
    const firefoxUserPrefs = { "ui.prefersReducedMotion": 1 };
    return playwright._bidiFirefox.launch({ executablePath, firefoxUserPrefs });
  }
  const executablePath = findBrowser("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
  const off = ["background-networking", "component-update", "sync", "quic", "gpu"];
  return playwright.chromium.launch({
    executablePath,
    args: ["--no-first-run", ...off.map((feature) => `--disable-${feature}`)],
  });
}
