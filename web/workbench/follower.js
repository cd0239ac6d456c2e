// Follows a file on disk, so that saving it in an IDE checks it again. The file is one that the visitor
// has picked, in a browser that can read it again, or the one that `malpan open` was given.

import { PROGRAM, askProgram } from "../checker/program.js";
import { isText } from "../problem/bundle.js";
import { MOST_BYTES } from "./draft.js";

/** @import { Engine } from "../playground/engine.js" */

/** @typedef {{name: string, read: () => Promise<string | undefined>}} Source Undefined if it cannot be. */

const LOOKING_MILLISECONDS = 300;

export const CAN_PICK = "showOpenFilePicker" in globalThis;

/** @returns {Source | undefined} */
export function sourceOfProgram() {
  const read = async () => {
    const response = await askProgram("file");
    return response.ok ? response.json() : undefined;
  };
  return PROGRAM?.file ? { name: PROGRAM.file, read } : undefined;
}

/**
 * Nothing, if the visitor picks none.
 * @param {Engine} engine
 * @returns {Promise<Source | undefined>}
 */
export async function pickSource(engine) {
  /** @type {FileSystemFileHandle[]} */
  const [handle] = await Reflect.get(globalThis, "showOpenFilePicker")().catch(() => []);
  const read = async () => {
    const file = await handle.getFile();
    return file.size > MOST_BYTES
      ? undefined
      : engine.decode(new Uint8Array(await file.arrayBuffer()));
  };
  return handle && { name: handle.name, read };
}

export class Follower {
  /** @type {Source | undefined} */
  source;
  /** Whether the file could not be read, the last two times. */
  isLost = false;
  #onCode;
  #onChange;

  /**
   * @param {(name: string, code: string, before: string | undefined) => void} onCode
   *   Called at first, and after each save with the code as it was before.
   * @param {() => void} onChange Called when anything else here changes.
   */
  constructor(onCode, onChange) {
    this.#onCode = onCode;
    this.#onChange = onChange;
  }

  /** @param {Source} [source] None ends the following. */
  async follow(source) {
    this.source = source;
    this.isLost = false;
    this.#onChange();
    /** @type {string | undefined} */
    let last;
    /** @type {string | undefined} */
    let told;
    for (let looks = 0; source && source === this.source; looks++) {
      const read = await source.read().catch(() => undefined);
      const code = read !== undefined && isText(read) ? read : undefined;
      // An editor may write in pieces, or move the old file away first, so it waits for that to end.
      if (looks > 0 && code === last && source === this.source) {
        this.#setLost(code === undefined);
        if (code !== undefined && code !== told) {
          this.#onCode(source.name, code, told);
          told = code;
        }
      }
      last = code;
      await new Promise((resolve) => setTimeout(resolve, LOOKING_MILLISECONDS));
    }
  }

  /** @param {boolean} isLost */
  #setLost(isLost) {
    if (isLost !== this.isLost) {
      this.isLost = isLost;
      this.#onChange();
    }
  }
}
