// The editor: a real textarea, so that undo, selection and an IME are the browser's own. Its text
// is invisible, and lies exactly over a coloured copy.

/** @import { Mark } from "./painter.js" */
import { h, isComposing } from "../common/dom.js";
import { words } from "../common/language.js";
import { Completion } from "./completion.js";
import { Painter } from "./painter.js";
import { closeBrace, indent, newLine, outdent, toggleComment } from "./typing.js";

export class Editor {
  #input = h("textarea", {
    "aria-label": words.editor.label,
    "aria-describedby": "editor-keys",
    "aria-autocomplete": "list",
    "aria-controls": "completions",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
  });
  #painter = new Painter();
  completion = new Completion(this.#input, this.#painter);
  element = h(
    "div",
    { class: "editor" },
    h("div", { class: "sheet" }, this.#painter.element, this.#input),
    this.completion.element,
  );
  /** @type {Mark[]} */
  #marks = [];
  /** After Escape, Tab leaves the editor. */
  #isLeaving = false;

  /** @param {(text: string) => void} onEdit */
  constructor(onEdit) {
    const input = this.#input;
    input.addEventListener("input", (event) => {
      this.marks = [];
      onEdit(input.value);
      const wasTyped =
        event instanceof InputEvent && event.inputType === "insertText" && event.data?.length === 1;
      if (wasTyped) this.completion.offer(false);
      else this.completion.close();
    });
    input.addEventListener("keydown", (event) => {
      if (!isComposing(event) && this.#takes(event)) event.preventDefault();
    });
    input.addEventListener("compositionstart", () => this.element.classList.add("composing"));
    input.addEventListener("compositionend", () => this.element.classList.remove("composing"));
    for (const type of ["blur", "pointerdown"])
      input.addEventListener(type, () => this.completion.close());
    // The textarea scrolls by itself in the instant before the sheet grows, and must not stay so.
    input.addEventListener("scroll", () => {
      this.element.scrollBy(input.scrollLeft, input.scrollTop);
      input.scrollTo(0, 0);
    });
  }

  /** @param {string} text @param {boolean} isSameScript Whether to keep the caret and the view. */
  show(text, isSameScript) {
    const caret = isSameScript ? this.#input.selectionStart : 0;
    this.#input.value = text;
    this.#input.setSelectionRange(caret, caret);
    this.marks = [];
    if (!isSameScript) this.element.scrollTo(0, 0);
  }

  /** @param {Mark[]} marks */
  set marks(marks) {
    this.#marks = marks;
    this.#painter.paint(this.#input.value, this.#marks);
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  /** @param {number} line @param {number} column */
  goTo(line, column) {
    const lines = this.#input.value.split("\n");
    const within = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
    const caret = [...lines.slice(0, line - 1), within].join("\n").length;
    this.#input.setSelectionRange(caret, caret);
    this.focus();
    this.#painter.element.children[line - 1]?.scrollIntoView({ block: "center", inline: "start" });
  }

  /** @param {"undo" | "redo"} command */
  history(command) {
    this.focus();
    document.execCommand(command);
  }

  /** Returns whether the key has been dealt with. @param {KeyboardEvent} event */
  #takes(event) {
    const { key, shiftKey } = event;
    if (key === "Shift") return false;
    // AltGr, with which some keyboards type a brace, reports itself as Ctrl with Alt.
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isCommand && this.completion.takes(key)) return true;
    const wasLeaving = this.#isLeaving;
    this.#isLeaving = key === "Escape";
    if (isCommand && key === " ") this.completion.offer(true);
    else if (isCommand && key === "/") toggleComment(this.#input);
    else if (isCommand) return false;
    else if (key === "Tab" && !wasLeaving) (shiftKey ? outdent : indent)(this.#input);
    else if (key === "Enter") newLine(this.#input);
    else if (key === "}") closeBrace(this.#input);
    else return false;
    return true;
  }
}
