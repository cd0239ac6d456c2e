// A problem's files on their way in, from a folder or a zip, and out again as a zip.

import { strToU8, unzipSync, zipSync } from "fflate";
import { html } from "../viewer/dom.js";
import { _, format } from "../viewer/words.js";

/** @import { Engine } from "../playground/engine.js" */

/** @typedef {{title: string, files: Record<string, string>, leftOut: string[]}} Bundle */
/** @typedef {{path: string, file: File}} Member Of a folder, with that folder's name first. */

const MOST_FILES = 2000;
const MOST_MEGABYTES = 16;

/** Its message is for the visitor. */
export class BadBundle extends Error {}

/**
 * No source or case has these characters, and a document or a compiled program does.
 * @param {string} text
 */
export function isText(text) {
  return !/[^\s\P{Cc}]/u.test(text);
}

/**
 * An editor's, a system's or an archive's own. A package's time limit is the one such file that counts.
 * @param {string} path
 */
function isHidden(path) {
  return /(^|\/)(\.(?!timelimit$|\.?\/)|__MACOSX)/.test(path);
}

/**
 * Returns a function that counts one more file, and throws past the limits.
 * @param {string} title
 */
function makeCounter(title) {
  let [count, total] = [0, 0];
  return (/** @type {number} */ size) => {
    if (++count > MOST_FILES || (total += size) > MOST_MEGABYTES << 20) {
      const complaint = _(
        "%1$s is over the page's limit of %2$lld files or %3$lld MB. Take some cases out, or check it with malpan check.",
      );
      throw new BadBundle(format(complaint, title, MOST_FILES, MOST_MEGABYTES));
    }
  };
}

/**
 * @param {Engine} engine
 * @param {string} title
 * @param {[string, Uint8Array][]} entries
 * @returns {Bundle}
 */
function bundleOf(engine, title, entries) {
  const outside = entries.find(([path]) => /^\/|:|[. ](\/|$)|\/\//.test(path));
  if (outside) {
    const complaint = _("%s cannot be the name of a file in a problem's folder");
    throw new BadBundle(format(complaint, outside[0]));
  }
  // Zipping a folder puts all of it one level down.
  const top = /^.+?\//.exec(entries[0]?.[0] ?? "")?.[0] ?? "";
  const start = entries.every(([path]) => path.startsWith(top)) ? top.length : 0;
  const texts = entries.map(([path, bytes]) => [path.slice(start), engine.decode(bytes)]);
  const files = Object.fromEntries(texts.filter(([, text]) => isText(text)));
  if (Object.keys(files).length === 0) {
    const complaint = _(
      "%s has no text files. Choose the folder or the zip that has the examples.",
    );
    throw new BadBundle(format(complaint, title));
  }
  return { title, files, leftOut: texts.filter(([, text]) => !isText(text)).map(([path]) => path) };
}

/**
 * @param {Engine} engine
 * @param {File} zip
 */
export async function readZip(engine, zip) {
  const count = makeCounter(zip.name);
  makeCounter(zip.name)(zip.size);
  // Unless the zip says that a name is UTF-8, the library gives a character for each of its bytes.
  const pathOf = (/** @type {string} */ name) =>
    (/[\u0100-\uffff]/.test(name) ? name : engine.decode(strToU8(name, true)))
      .replaceAll("\\", "/")
      .replace(/^(\.\/)+/, "")
      .normalize();
  const isWanted = (/** @type {string} */ name) => !/(^|\/)$/.test(name) && !isHidden(name);
  /** @type {Record<string, Uint8Array>} */
  let entries;
  try {
    const bytes = new Uint8Array(await zip.arrayBuffer());
    // Nothing is unpacked until all of it has been counted.
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => (isWanted(pathOf(name)) && count(originalSize), false),
    });
    entries = unzipSync(bytes, { filter: ({ name }) => isWanted(pathOf(name)) });
  } catch (error) {
    throw error instanceof BadBundle
      ? error
      : new BadBundle(format(_("%s is not a zip, or is damaged or cut short"), zip.name));
  }
  return bundleOf(
    engine,
    zip.name.replace(/\.zip$/i, ""),
    Object.entries(entries).map(([name, bytes]) => [pathOf(name), bytes]),
  );
}

/**
 * @param {Engine} engine
 * @param {string} title
 * @param {Iterable<Member> | AsyncIterable<Member>} members
 */
export async function readFolder(engine, title, members) {
  const count = makeCounter(title);
  /** @type {[string, Uint8Array][]} */
  const entries = [];
  try {
    for await (const { path, file } of members) {
      if (!isHidden(path.slice(title.length))) {
        count(file.size);
        entries.push([path.normalize(), new Uint8Array(await file.arrayBuffer())]);
      }
    }
  } catch (error) {
    throw error instanceof BadBundle
      ? error
      : new BadBundle(format(_("cannot read %s: %s"), title, String(error)));
  }
  return bundleOf(engine, title.normalize(), entries);
}

/**
 * The files of a folder that is being dropped. Chromium gives a page on disk no entries, and the other
 * browsers have no handles.
 * @param {DataTransferItem} item
 * @param {FileSystemEntry} entry Its own.
 */
export function membersOf(item, entry) {
  const handle = Reflect.get(item, "getAsFileSystemHandle")?.call(item);
  return handle ? membersOfHandle(handle, entry.name) : membersOfEntry(entry);
}

/**
 * @param {any} coming A FileSystemHandle, or the promise of one.
 * @param {string} path
 * @returns {AsyncGenerator<Member>}
 */
async function* membersOfHandle(coming, path) {
  const handle = await coming;
  if (handle.kind === "file") {
    yield { path, file: await handle.getFile() };
    return;
  }
  for await (const inner of handle.values()) {
    yield* isHidden(inner.name) ? [] : membersOfHandle(inner, `${path}/${inner.name}`);
  }
}

/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<Member>}
 */
async function* membersOfEntry(entry) {
  if (entry.isFile) {
    const read = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((resolve, reject) => read.file(resolve, reject));
    yield { path: entry.fullPath.slice(1), file };
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const readSome = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some; (some = await readSome()).length > 0;) {
    for (const inner of some.filter(({ name }) => !isHidden(name))) {
      yield* membersOfEntry(inner);
    }
  }
}

/**
 * @param {string} name Without its ending.
 * @param {Record<string, string>} files
 */
export function downloadZip(name, files) {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  const zip = zipSync(Object.fromEntries(entries));
  const address = URL.createObjectURL(new Blob([zip.slice()], { type: "application/zip" }));
  html("a", { href: address, download: `${name}.zip` }).click();
}
