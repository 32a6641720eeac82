// Where an entry is typed: the editor, in which Enter runs and the arrow keys bring back entries.

import { say } from "../common/language.js";
import { Editor } from "../editor/editor.js";
import { History } from "../editor/history.js";
import { tokenize } from "../editor/tokens.js";

/** Whether a bracket, a comment or a text in backticks is still open. @param {string} code */
function isUnfinished(code) {
  // Only an open comment or text can swallow this last bracket.
  const tokens = tokenize(`${code}\n(`).flat();
  const count = (/** @type {string} */ brackets) =>
    tokens.filter(({ kind, text }) => kind === "other" && brackets.includes(text)).length;
  return tokens.at(-1)?.kind !== "other" || count("([{") - 1 > count(")]}");
}

export class Prompt {
  #text = "";
  editor = new Editor((text) => (this.#text = text), {
    id: "repl",
    label: say("repl-entry"),
    takes: (event, input) => this.#takes(event, input),
  });
  /** How many entries back the text is from, and what was typed before going there. */
  #recalled = { back: 0, draft: "" };
  #typed;
  #run;

  /** @param {() => string[]} typed The earlier entries. @param {(code: string) => void} run */
  constructor(typed, run) {
    this.#typed = typed;
    this.#run = run;
    this.#show("");
  }

  submit() {
    const code = this.#text.trim();
    this.#recalled = { back: 0, draft: "" };
    this.#show("");
    if (code) this.#run(code);
  }

  /** @param {string} text */
  #show(text) {
    this.#text = text;
    this.editor.show(new History(text), text.length);
  }

  /** @param {KeyboardEvent} event @param {HTMLTextAreaElement} input */
  #takes(event, { value, selectionStart, selectionEnd }) {
    const { key, shiftKey } = event;
    if (shiftKey) return false;
    if (key === "ArrowUp") return !value.slice(0, selectionStart).includes("\n") && this.#recall(1);
    if (key === "ArrowDown") return !value.slice(selectionEnd).includes("\n") && this.#recall(-1);
    if (key !== "Enter" || (isUnfinished(value) && !event.ctrlKey && !event.metaKey)) return false;
    // Elsewhere on the page, Ctrl+Enter starts a try.
    event.stopPropagation();
    this.submit();
    return true;
  }

  /** @param {1 | -1} step */
  #recall(step) {
    const [typed, back] = [this.#typed(), this.#recalled.back + step];
    if (back < 0 || back > typed.length) return false;
    const draft = this.#recalled.back === 0 ? this.#text : this.#recalled.draft;
    this.#recalled = { back, draft };
    this.#show(back === 0 ? draft : typed[typed.length - back]);
    return true;
  }
}
