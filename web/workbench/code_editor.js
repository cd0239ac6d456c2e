// CodeMirror, set up for a solution: line numbers, colours, and marks on the lines of a report.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @typedef {{line: number, text: string, severity: "error" | "warning"}} Mark */

/**
 * The other languages make do with Java's colours, which keeps the page small.
 * @type {Record<string, () => import("@codemirror/state").Extension>}
 */
const GRAMMARS = { ".py": python, ".c": cpp, ".cpp": cpp, ".js": javascript };

/** @param {(pasted: string) => boolean} givesWayTo Whether the text takes the place of all the code. */
function pasteOverAll(givesWayTo) {
  return EditorState.transactionFilter.of((transaction) => {
    let insert = "";
    if (["input.paste", "input.drop"].some((event) => transaction.isUserEvent(event))) {
      transaction.changes.iterChanges((_from, _to, _start, _end, text) => (insert += text));
    }
    if (!insert || !givesWayTo(insert)) {
      return transaction;
    }
    const changes = { from: 0, to: transaction.startState.doc.length, insert };
    return { changes, selection: { anchor: insert.length }, userEvent: "input.paste" };
  });
}

export class CodeEditor {
  #view;
  #settings = new Compartment();
  #history = new Compartment();
  #settled = "";

  /**
   * @param {(code: string, isAllNew: boolean) => void} onEdit Called for the visitor's edits only.
   * @param {(pasted: string) => boolean} givesWayTo
   */
  constructor(onEdit, givesWayTo) {
    const listener = EditorView.updateListener.of(
      ({ docChanged, transactions, changes, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote))) {
          let kept = 0;
          changes.iterGaps((_from, _to, length) => (kept += length));
          onEdit(state.doc.toString(), kept === 0 && changes.length > 1);
        }
      },
    );
    // Ctrl+Enter is the page's.
    const keys = defaultKeymap.filter(({ key }) => key !== "Mod-Enter");
    this.#view = new EditorView({
      extensions: [
        lineNumbers(),
        lintGutter(),
        EditorView.lineWrapping,
        this.#history.of(history()),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        keymap.of([...keys, ...historyKeymap, indentWithTab]),
        // A file that is dropped is the page's too, and takes the place of all the code.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        pasteOverAll(givesWayTo),
        this.#settings.of([]),
        listener,
      ],
    });
    this.element = this.#view.dom;
  }

  /**
   * @param {string} code
   * @param {string} language
   * @param {string} label For a screen reader.
   * @param {string} [hint] Shown while it is empty.
   */
  show(code, language, label, hint = "") {
    const view = this.#view;
    if (code !== view.state.doc.toString()) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: code },
        selection: { anchor: 0 },
        annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
      });
      view.scrollDOM.scrollTo(0, 0);
      this.mark([]);
    }
    if (this.#settled !== language + label) {
      this.#settled = language + label;
      const attributes = EditorView.contentAttributes.of({ "aria-label": label });
      view.dispatch({
        effects: this.#settings.reconfigure([
          (GRAMMARS[language] ?? java)(),
          attributes,
          placeholder(hint),
        ]),
      });
    }
  }

  /** Leaves nothing for Ctrl+Z to bring back. */
  forget() {
    this.#view.dispatch({ effects: this.#history.reconfigure([]) });
    this.#view.dispatch({ effects: this.#history.reconfigure(history()) });
  }

  /**
   * Brings the first into view, within the editor. They follow their lines through later edits.
   * @param {Mark[]} marks
   */
  mark(marks) {
    const view = this.#view;
    const { doc } = view.state;
    const diagnostics = marks.map(({ line, text, severity }) => {
      const { from, to, text: code } = doc.line(Math.min(line, doc.lines));
      return { from: from + code.length - code.trimStart().length, to, severity, message: text };
    });
    view.dispatch(setDiagnostics(view.state, diagnostics));
    if (diagnostics.length) {
      const { top } = view.lineBlockAt(diagnostics[0].from);
      view.scrollDOM.scrollTo({ top: top - view.scrollDOM.clientHeight / 2 });
    }
  }
}
