// The list of names that could finish the word at the caret.

/** @import { ApiEntry } from "../generated.js" */
/** @import { Painter } from "./painter.js" */
import { fill, h, withVariables } from "../common/dom.js";
import { say } from "../common/language.js";
import { KEYWORDS, tokenize } from "./tokens.js";
import { replace } from "./typing.js";

const MOST = 40;

/** @typedef {{name: string, signature?: string, text?: string}} Choice */

/** @typedef {{sources: string[], role: string}} Context Code that has run before, and the role that `game` is for. */

/** What `game` is where the caret stands, going by the function that it is in. @param {string} before @param {Context} context */
function typeOfGame(before, context) {
  const role = [...before.matchAll(/\bfn\s+(\w+)/g)].at(-1)?.[1] ?? context.role;
  if (role === "play") return /^Janken\./;
  return /^(guess|secret|answer|on_\w+)$/.test(role) ? /^HitAndBlow\./ : /^(Janken|HitAndBlow)\./;
}

/** @param {string} source */
function namesIn(source) {
  const tokens = tokenize(source).flat();
  const names = tokens.filter(({ kind }) => ["name", "call", "constant"].includes(kind));
  return names.map(({ text }) => text);
}

/** @param {string} source @param {number} caret @param {{api: ApiEntry[], context: Context}} known @param {boolean} wasAsked */
function choicesAt(source, caret, { api, context }, wasAsked) {
  const before = source.slice(0, caret);
  const [, receiver, word = ""] =
    before.slice(-200).match(/(?:([A-Za-z_]\w*|[)\]])\.)?(\w*)$/) ?? [];
  const kind = tokenize(before).at(-1)?.at(-1)?.kind;
  const isCode = kind !== "comment" && kind !== "text" && kind !== "number";
  if (!isCode || !(wasAsked || receiver || word.length >= 2)) return { word, choices: [] };

  const isOfReceiver = (/** @type {ApiEntry} */ entry) =>
    receiver === "game"
      ? typeOfGame(before, context).test(entry.signature)
      : entry.member === Boolean(receiver);
  const written = [before.slice(0, caret - word.length) + source.slice(caret), ...context.sources];
  const ofThis = context.sources.join("\n").match(/(?<=\bthis\.|\bfn\s+)\w+/g) ?? [];
  const bare = receiver ? [] : [...KEYWORDS, ...written.flatMap(namesIn)];
  /** @type {Choice[]} */
  const all = [
    ...(receiver === "this" ? ofThis : []).map((name) => ({ name })),
    ...api.filter(isOfReceiver),
    ...bare.map((name) => ({ name })),
  ];
  const fitting = all.filter(({ name }) => name.toLowerCase().startsWith(word.toLowerCase()));
  const choices = fitting.filter(
    (choice, index) => fitting.findIndex(({ name }) => name === choice.name) === index,
  );
  // After a whole word, Enter must start a new line.
  const isWhole = !wasAsked && choices.some(({ name }) => name === word);
  return { word, choices: isWhole ? [] : choices.slice(0, MOST) };
}

export class Completion {
  /** @type {ApiEntry[]} */
  api = [];
  /** @type {Context} */
  context = { sources: [], role: "" };
  /** Whether the arrow keys have been used in the list. */
  isBrowsed = false;
  #list = h("ul", { role: "listbox", "aria-label": say("editor-completions") });
  #about = h("p");
  element = h("div.completion", { hidden: true }, this.#list, this.#about);
  /** @type {Choice[]} */
  #choices = [];
  #chosen = 0;
  #word = "";
  #input;
  #painter;

  /** @param {HTMLTextAreaElement} input @param {Painter} painter @param {string} id Of the list. */
  constructor(input, painter, id) {
    this.#list.id = id;
    input.setAttribute("aria-controls", id);
    this.#input = input;
    this.#painter = painter;
    // The textarea keeps the focus.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {boolean} wasAsked */
  offer(wasAsked) {
    const { value, selectionStart } = this.#input;
    const { word, choices } = choicesAt(value, selectionStart, this, wasAsked);
    [this.#word, this.#choices, this.isBrowsed] = [word, choices, false];
    if (this.#choices.length === 0) return this.close();
    const rows = this.#choices.map(({ name }, index) => {
      const row = h("li", { role: "option", id: `${this.#list.id}-${index}` }, name);
      row.addEventListener("click", () => this.#accept(index));
      return row;
    });
    fill(this.#list, rows);
    const { left, top, bottom } = this.#painter.locate(
      value.slice(0, selectionStart - word.length),
    );
    const isLow = bottom > (visualViewport?.height ?? innerHeight) * 0.6;
    withVariables(this.element, { x: `${left}px`, y: `${isLow ? top : bottom}px` });
    this.element.classList.toggle("above", isLow);
    this.element.hidden = false;
    this.#choose(0);
  }

  close() {
    this.element.hidden = true;
    this.#input.removeAttribute("aria-activedescendant");
  }

  /** Returns whether the key was for the list. @param {string} key */
  takes(key) {
    if (this.element.hidden) return false;
    const count = this.#choices.length;
    this.isBrowsed ||= key.startsWith("Arrow");
    if (key === "ArrowDown") this.#choose((this.#chosen + 1) % count);
    else if (key === "ArrowUp") this.#choose((this.#chosen + count - 1) % count);
    else if (key === "Enter" || key === "Tab") this.#accept(this.#chosen);
    else this.close();
    return ["ArrowDown", "ArrowUp", "Enter", "Tab", "Escape"].includes(key);
  }

  /** @param {number} chosen */
  #choose(chosen) {
    this.#chosen = chosen;
    const rows = [...this.#list.children];
    rows.forEach((row, index) => row.setAttribute("aria-selected", String(index === chosen)));
    rows[chosen].scrollIntoView({ block: "nearest" });
    this.#input.setAttribute("aria-activedescendant", rows[chosen].id);
    const { signature, text } = this.#choices[chosen];
    fill(this.#about, signature && h("code", signature), text);
  }

  /** @param {number} index */
  #accept(index) {
    const caret = this.#input.selectionStart;
    replace(this.#input, caret - this.#word.length, caret, this.#choices[index].name);
    this.close();
  }
}
