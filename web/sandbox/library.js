// Starts a runtime's own JavaScript, which expects to fetch the rest of its files.

/** @type {Record<string, string | undefined>} */
const TYPES = { wasm: "application/wasm" };

/**
 * Returns what the library exports.
 * @param {Record<string, Blob>} files Compressed.
 * @returns {Promise<any>}
 */
export async function loadLibrary(files) {
  /** @param {RequestInfo | URL} address */
  const serve = async (address) => {
    const name = String(address).replace(/.*\//, "");
    const type = TYPES[name.replace(/.*\./, "")] ?? "application/octet-stream";
    const bytes = files[name].stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(bytes, { headers: { "content-type": type } });
  };
  // Pyodide refuses a worker in which importScripts works.
  Object.assign(globalThis, { fetch: serve, importScripts: undefined });
  return new Function(`${await (await serve("library.js")).text()}\nreturn library;`)();
}
