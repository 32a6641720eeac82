// The editor: a real textarea, so that selection and an IME are the browser's own. Its text
// is invisible, and lies exactly over a coloured copy.

/** @import { Mark } from "./painter.js" */
import { h, isComposing } from "../common/dom.js";
import { say } from "../common/language.js";
import { Completion } from "./completion.js";
import { History } from "./history.js";
import { Painter } from "./painter.js";
import { closeBrace, indent, newLine, outdent, toggleComment } from "./typing.js";

/** The kinds of input of which a run is undone at once. */
const TYPING = /^(insertText|insertCompositionText|deleteContent)/;

/** Which way a key with Ctrl goes through the history. @param {KeyboardEvent} event */
function historyCommand({ key, shiftKey }) {
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key.toLowerCase() === "y" ? "redo" : null;
}

/**
 * @typedef {object} AsPrompt Makes it a field of a few lines, which Tab leaves.
 * @property {string} id The element `ID-keys` describes its keys.
 * @property {string} label
 * @property {(event: KeyboardEvent, input: HTMLTextAreaElement) => boolean} takes Returns whether it has dealt with a key.
 */

export class Editor {
  #input = h("textarea", {
    "aria-autocomplete": "list",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
  });
  #painter = new Painter();
  completion;
  element = h("div.editor", h("div.sheet", this.#painter.element, this.#input));
  /** @type {Mark[]} */
  #marks = [];
  /** After Escape, Tab leaves the editor. */
  #isLeaving = false;
  #history = new History("");
  #onEdit;
  #prompt;

  /** @param {(text: string) => void} onEdit @param {AsPrompt} [prompt] */
  constructor(onEdit, prompt) {
    const input = this.#input;
    this.#onEdit = onEdit;
    this.#prompt = prompt;
    const { id, label } = prompt ?? { id: "editor", label: say("editor-label") };
    input.setAttribute("aria-label", label);
    input.setAttribute("aria-describedby", `${id}-keys`);
    this.completion = new Completion(input, this.#painter, `${id}-completions`);
    this.element.append(this.completion.element);
    // The browser's menus undo too, and so does Ctrl+Z anywhere on the page.
    input.addEventListener("beforeinput", (event) => {
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      this.history(event.inputType === "historyUndo" ? "undo" : "redo");
    });
    input.addEventListener("input", (event) => {
      const { inputType = "", data } = /** @type {InputEvent} */ (event);
      this.#history.record(input.value, TYPING.test(inputType) ? inputType : undefined);
      this.marks = [];
      onEdit(input.value);
      if (inputType === "insertText" && data?.length === 1) this.completion.offer(false);
      else this.completion.close();
    });
    input.addEventListener("keydown", (event) => {
      if (isComposing(event) || input.readOnly) return;
      if (/^(Arrow|Page|Home|End)/.test(event.key)) this.#history.endStep();
      if (!this.#takes(event)) return;
      event.preventDefault();
      this.#revealCaret();
    });
    for (const type of ["compositionstart", "pointerdown", "blur"])
      input.addEventListener(type, () => this.#history.endStep());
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

  /** Shows another script. @param {History} history */
  show(history, caret = 0) {
    this.#history = history;
    this.#draw(caret);
    this.element.scrollTo(0, 0);
  }

  /** A change from outside, which can be undone. @param {string} text */
  setText(text) {
    if (text === this.#history.text) return;
    this.#history.record(text);
    this.#draw(this.#input.selectionStart);
  }

  /** @param {boolean} isLocked */
  set isLocked(isLocked) {
    this.#input.readOnly = isLocked;
    this.element.setAttribute("aria-busy", String(isLocked));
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
    const caret = this.#input.readOnly ? null : this.#history.go(command);
    this.focus();
    if (caret === null) return;
    this.#draw(caret);
    this.#revealCaret();
    this.#onEdit(this.#history.text);
  }

  /** @param {number} caret */
  #draw(caret) {
    this.#input.value = this.#history.text;
    this.#input.setSelectionRange(caret, caret);
    this.marks = [];
    this.completion.close();
  }

  /** The browser does this only for its own edits. */
  #revealCaret() {
    const MARGIN = 60;
    const { value, selectionEnd } = this.#input;
    const caret = this.#painter.locate(value.slice(0, selectionEnd));
    const { left, top } = this.element.getBoundingClientRect();
    const [right, bottom] = [left + this.element.clientWidth, top + this.element.clientHeight];
    this.element.scrollBy(
      Math.min(0, caret.left - left - MARGIN) + Math.max(0, caret.left - right + MARGIN),
      Math.min(0, caret.top - top) + Math.max(0, caret.bottom - bottom),
    );
  }

  /** Returns whether the key has been dealt with. @param {KeyboardEvent} event */
  #takes(event) {
    const { key, shiftKey } = event;
    if (key === "Shift") return false;
    // AltGr, with which some keyboards type a brace, reports itself as Ctrl with Alt.
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    // At a prompt, Enter runs what has been typed, and not what the list guesses.
    if (this.#prompt && key === "Enter" && !this.completion.isBrowsed) this.completion.close();
    if (!isCommand && this.completion.takes(key)) return true;
    if (this.#prompt?.takes(event, this.#input)) return true;
    const wasLeaving = this.#isLeaving || this.#prompt !== undefined;
    this.#isLeaving = key === "Escape";
    const command = isCommand && historyCommand(event);
    if (command) this.history(command);
    else if (isCommand && key === " ") this.completion.offer(true);
    else if (isCommand && key === "/") toggleComment(this.#input);
    else if (isCommand) return false;
    else if (key === "Tab" && !wasLeaving) (shiftKey ? outdent : indent)(this.#input);
    else if (key === "Enter") newLine(this.#input);
    else if (key === "}") closeBrace(this.#input);
    else return false;
    return true;
  }
}
