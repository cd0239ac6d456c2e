// Makes the playground one file, by filling each {{slot}} of web/playground.html.
// Usage: node page.mjs ESBUILD WORK OUTPUT, where the folder WORK has the engines. If
// MALPAN_DOWNLOAD is set, the page links to that address for the zip for Windows.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pageLicences, read, root } from "./licences.mjs";

const [esbuild, work, output] = process.argv.slice(2);
/** @type {Set<string>} */
const packages = new Set();

/** @param {string} entry */
function bundle(entry) {
  const [file, record] = [join(work, "bundle"), join(work, "bundle.json")];
  const options = [
    "--bundle",
    "--minify",
    "--charset=utf8",
    "--loader:.py=text",
    "--loader:.c=text",
  ];
  execFileSync(
    esbuild,
    [entry, ...options, `--outfile=${file}`, `--metafile=${record}`, "--log-level=warning"],
    {
      cwd: join(root, "web"),
    },
  );
  for (const [, name] of readFileSync(record, "utf8").matchAll(
    /node_modules\/((?:@[^/]+\/)?[^/]+)/g,
  )) {
    packages.add(name);
  }
  return readFileSync(file, "utf8");
}

function samples() {
  /** @param {string} folder */
  const list = (folder) =>
    readdirSync(join(root, "examples", folder)).map((name) => `${folder}/${name}`);
  const paths = ["templates", "wrong", ...list("problems")]
    .flatMap(list)
    .filter((path) => !path.endsWith(".md"));
  const texts = paths.map((path) => [path, read("examples", path)]);
  return JSON.stringify(Object.fromEntries(texts)).replaceAll("<", "\\u003c");
}

/** @type {Record<string, string>} */
const data = {
  engine: readFileSync(join(work, "engine.wasm"), "base64"),
  "search-engine": readFileSync(join(work, "search-engine.wasm"), "base64"),
  worker: bundle("playground/worker.js"),
  sandbox: bundle("sandbox/worker.js"),
  samples: samples(),
  download: process.env.MALPAN_DOWNLOAD ?? "",
};
const script = bundle("playground.js");
data.licences = pageLicences([...packages].sort());

/** @type {(attributes: string, text: string) => string} */
function scriptElement(attributes, text) {
  if (/<\/script|<!--/i.test(text)) {
    throw new Error(`the text of <script ${attributes}> would end it`);
  }
  return `<script ${attributes}>${text}</script>`;
}

/** @type {Record<string, string>} */
const slots = {
  style: `<style>${bundle("style/playground.css")}</style>`,
  data: Object.entries(data)
    .map(([id, text]) => scriptElement(`type="text/plain" id="${id}"`, text))
    .join("\n"),
  script: scriptElement('type="module"', script),
};
writeFileSync(
  output,
  read("web/playground.html").replace(/<!-- \{\{(\w+)\}\} -->/g, (_whole, slot) => slots[slot]),
);
