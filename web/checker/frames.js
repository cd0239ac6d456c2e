// Workers that can reach nothing. Each is started by a sandboxed frame, and so belongs to no site:
// it has no storage, and the frame's policy denies it the network. Desktop Chromium gives such
// frames a process apart from the page's, so the page outlives a program that uses up its memory.

import { embedded, html } from "../viewer/dom.js";

/** @import { Sandboxed } from "./protocol.js" */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** The frame's whole script. It is sent as text, so it can use nothing from this file. */
function serveFrame() {
  onmessage = ({ data: { code, start }, ports: [port, pulse] }) => {
    pulse.onmessage = () => pulse.postMessage(0);
    try {
      const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
      worker.onerror = ({ message }) => pulse.postMessage(message || "a worker could not start");
      worker.postMessage(start, [port]);
    } catch (error) {
      pulse.postMessage(String(error));
    }
  };
}

export class Sandboxes {
  /** @type {Map<number, HTMLIFrameElement>} */
  #frames = new Map();
  #count = 0;

  /**
   * It does not wait for the frame, which never loads if its process dies first. The pulse tells.
   * @param {unknown} start The worker's first message.
   * @returns {Sandboxed}
   */
  open(start) {
    const frame = html("iframe", {
      hidden: true,
      sandbox: "allow-scripts",
      srcdoc: `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${serveFrame})()</script>`,
    });
    const id = ++this.#count;
    this.#frames.set(id, frame);
    const [work, life] = [new MessageChannel(), new MessageChannel()];
    const ports = [work.port2, life.port2];
    const send = () =>
      frame.contentWindow?.postMessage({ code: embedded("sandbox"), start }, "*", ports);
    frame.addEventListener("load", send, { once: true });
    // The body is drawn anew at a change of language, which would end the worker.
    document.head.append(frame);
    return { id, port: work.port1, pulse: life.port1 };
  }

  /** @param {number} id */
  close(id) {
    this.#frames.get(id)?.remove();
    this.#frames.delete(id);
  }

  closeAll() {
    [...this.#frames.keys()].forEach((id) => this.close(id));
  }
}
