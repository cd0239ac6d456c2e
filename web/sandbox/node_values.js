// The parts of Node.js that need no process: buffers, events, and how values are printed.

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @extends {Uint8Array<ArrayBuffer>} */
export class Buffer extends Uint8Array {
  /** @param {any} data */
  static from(data) {
    return new Buffer(typeof data === "string" ? encoder.encode(data) : data);
  }

  /** @param {number} size */
  static alloc(size) {
    return new Buffer(size);
  }

  /** @param {Uint8Array[]} parts */
  static concat(parts) {
    return new Buffer(parts.flatMap((part) => [...part]));
  }

  /**
   * @param {string} [_encoding]
   * @param {number} [start]
   * @param {number} [end]
   */
  toString(_encoding, start, end) {
    return decoder.decode(this.subarray(start, end));
  }

  /**
   * @param {number} [start]
   * @param {number} [end]
   */
  slice(start, end) {
    return new Buffer(this.subarray(start, end));
  }
}

export class EventEmitter {
  /** @type {Map<string, Function[]>} */
  listeners = new Map();

  /**
   * @param {string} event
   * @param {Function} listener
   */
  on(event, listener) {
    this.emit("newListener", event);
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    return this;
  }

  addListener = this.on;

  /**
   * @param {string} event
   * @param {Function} listener
   */
  off(event, listener) {
    const rest = (this.listeners.get(event) ?? []).filter((other) => other !== listener);
    this.listeners.set(event, rest);
    return this;
  }

  removeListener = this.off;

  /**
   * @param {string} event
   * @param {Function} listener
   */
  once(event, listener) {
    /** @param {unknown[]} values */
    const single = (...values) => {
      this.off(event, single);
      listener.apply(this, values);
    };
    return this.on(event, single);
  }

  /**
   * @param {string} event
   * @param {...unknown} values
   */
  emit(event, ...values) {
    const listeners = this.listeners.get(event) ?? [];
    listeners.forEach((listener) => listener.apply(this, values));
    return listeners.length > 0;
  }
}

/**
 * A value on one line, much as Node.js shows it.
 * @param {any} value
 * @param {number} [depth]
 * @returns {string}
 */
export function inspect(value, depth = 0) {
  if (typeof value === "string") {
    return `'${value}'`;
  }
  if (typeof value === "function") {
    return `[Function: ${value.name}]`;
  }
  if (typeof value !== "object" || value === null || value instanceof Error) {
    return Object.is(value, -0) ? "-0" : String(value) + (typeof value === "bigint" ? "n" : "");
  }
  const isList = Symbol.iterator in value;
  if (depth > 4) {
    return isList ? "[Array]" : "[Object]";
  }
  const items = isList
    ? Array.from(value, (item) => inspect(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  const inside = items.length ? ` ${items.join(", ")} ` : "";
  return isList ? `[${inside}]` : `{${inside}}`;
}

/**
 * What console.log prints.
 * @param {...unknown} values
 */
export function format(...values) {
  const show = (/** @type {unknown} */ value) =>
    typeof value === "string" ? value : inspect(value);
  if (typeof values[0] === "string" && values.length > 1) {
    values[0] = values[0].replace(/%[sdifoOj%]/g, (mark) =>
      mark === "%%" ? "%" : values.length > 1 ? show(values.splice(1, 1)[0]) : mark,
    );
  }
  return values.map(show).join(" ");
}
