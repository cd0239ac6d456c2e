// The memory of an Emscripten module, kept so that it can be put back after each run. Putting it
// back is much of a short run's time, so what holds nothing is left out.

/** Smaller gaps in the heap are quicker to copy than to step over. */
const GAP_BYTES = [1 << 16, 1 << 14, 1 << 12];

/** @typedef {{start: number, end: number}} Span */

export class Snapshot {
  /** Emscripten's. @type {any} */
  #module;
  #stack;
  /** @type {Span[]} */
  #unused;
  /** @type {{start: number, bytes: Uint8Array}[]} */
  #parts = [];

  /** @param {any} module It is in no call, now or when the snapshot is taken. */
  constructor(module) {
    this.#module = module;
    this.#stack = module.stackSave();
    this.#unused = [{ start: module._emscripten_stack_get_end(), end: this.#stack }];
  }

  /** Allocates the heap's free blocks for good, so that no run will write in them. */
  #fillGaps() {
    const top = this.#module._sbrk(0);
    for (const size of GAP_BYTES) {
      let start;
      while ((start = this.#module._malloc(size)) + size <= top) {
        this.#unused.push({ start, end: start + size });
      }
      this.#module._free(start);
    }
  }

  take() {
    this.#fillGaps();
    const top = { start: this.#module._sbrk(0), end: Infinity };
    const gaps = [...this.#unused, top].sort((a, b) => a.start - b.start);
    this.#parts = gaps.map((gap, index) => {
      const start = gaps[index - 1]?.end ?? 0;
      return { start, bytes: this.#module.HEAPU8.slice(start, gap.start) };
    });
  }

  restore() {
    const memory = this.#module.HEAPU8;
    this.#parts.forEach(({ start, bytes }) => memory.set(bytes, start));
    this.#module.stackRestore(this.#stack);
  }
}
