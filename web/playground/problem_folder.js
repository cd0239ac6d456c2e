// The files that the engine can see: a problem's, in one folder, which it reads as the program does.

import { Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

export class ProblemFolder {
  #root = new PreopenDirectory("/", new Map());
  /** The engine's whole system. It uses none of the three standard streams. */
  system = new WASI([], [], [...[0, 1, 2].map(() => new OpenFile(new File([]))), this.#root], {
    debug: false,
  });

  /**
   * They take the place of all that was there.
   * @param {Record<string, string>} files By their paths.
   */
  hold(files) {
    const top = new Directory([]);
    for (const [path, text] of Object.entries(files)) {
      const names = path.split("/");
      const folder = names.slice(0, -1).reduce((parent, name) => {
        const found = parent.contents.get(name);
        const inner = found instanceof Directory ? found : new Directory([]);
        parent.contents.set(name, inner);
        return inner;
      }, top);
      folder.contents.set(names[names.length - 1], new File(new TextEncoder().encode(text)));
    }
    // As PROBLEM_FOLDER in web/engine/engine.h.
    this.#root.dir.contents.set("problem", top);
  }
}
