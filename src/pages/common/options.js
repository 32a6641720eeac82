// The form that says what to play. Its fields come from the games' own description of their options.

/** @import { Game, OptionField, Options } from "../generated.js" */
import { optionFields } from "../generated.js";
import { checkbox, field, numberIn, numberInput, options, textInput } from "./controls.js";
import { h } from "./dom.js";
import { nameIn, named, plain, say, textOf } from "./language.js";
import { folded } from "./layout.js";
import { rolesFor, strategyChecks } from "./strategies.js";

/** @typedef {string | number | boolean | null | undefined} Value */
/** @typedef {{element: HTMLElement, input: HTMLInputElement | HTMLSelectElement, read: () => Value}} Control */

/** @type {Game[]} */
export const GAMES = ["janken", "hit-and-blow", "duel"];

/** @param {OptionField} option */
const hasSwitch = ({ kind }) => kind === "switch" || kind === "several";

/** A switch stands after the other fields. */
const FIELDS = [...optionFields].sort((a, b) => Number(hasSwitch(a)) - Number(hasSwitch(b)));

/** @param {Options} chosen @param {OptionField} option @returns {Value} */
function valueIn(chosen, { name }) {
  return chosen[/** @type {keyof Options} */ (name)];
}

/** In a few words, for those who cannot change them. @param {Options} chosen */
export function describeOptions(chosen) {
  const game = chosen.game ?? GAMES[0];
  const describe = (/** @type {OptionField} */ option) => {
    const [{ name, kind, label }, value] = [option, valueIn({ ...chosen, game }, option)];
    const orUsual = value ?? option.default;
    if (kind === "choice") return orUsual && nameIn(label, String(orUsual));
    if (name === "rounds") return say("options-round-count", { rounds: Number(orUsual) });
    if (!value || name === "samples") return null;
    if (value === true) return textOf(label);
    const names = String(value)
      .split(",")
      .map((choice) => nameIn(label, choice));
    return `${textOf(label)} ${kind === "several" ? `(${names.join(", ")})` : value}`;
  };
  const own = FIELDS.filter(({ games }) => games.includes(game));
  return own.map(describe).filter(Boolean).join(" · ");
}

/**
 * A switch that, when it is on, shows a box for each choice.
 * @param {string} label @param {string[]} choices @param {Value} start @returns {Control}
 */
function several(label, choices, start) {
  const all = checkbox(textOf(label), Boolean(start));
  const chosen = typeof start === "string" ? start.split(",") : choices;
  const boxes = choices.map((choice) => checkbox(nameIn(label, choice), chosen.includes(choice)));
  const list = h(
    "fieldset",
    { class: "chips" },
    boxes.map(({ element }) => element),
  );
  const read = () => {
    const ticked = choices.filter((_, index) => all.input.checked && boxes[index].input.checked);
    return ticked.length === choices.length || ticked.join(",") || false;
  };
  return { element: h("div.several", all.element, list), input: all.input, read };
}

/** @param {OptionField} option @param {Value} start @returns {Control} */
function control({ kind, label, choices, example, default: usual }, start) {
  const labelled = (/** @type {Control["input"]} */ input, /** @type {() => Value} */ read) => ({
    element: field(textOf(label), input),
    input,
    read,
  });
  if (kind === "several") return several(label, choices, start);
  if (kind === "switch") {
    const box = checkbox(textOf(label), Boolean(start));
    return { ...box, read: () => box.input.checked };
  }
  if (kind === "choice") {
    const select = h("select", options(named(label, choices), String(start ?? usual)));
    return labelled(select, () => select.value);
  }
  if (kind === "number") {
    const input = numberInput(typeof start === "number" ? start : undefined, say("options-usual"));
    return labelled(input, () => numberIn(input));
  }
  const placeholder = textOf(`${label}-example`, example ?? "");
  const input = textInput(String(start ?? ""), { placeholder });
  return labelled(input, () => plain(input.value) || undefined);
}

export class OptionFields {
  /** @type {Record<string, Control>} */
  #controls;

  /**
   * @param {Options} start
   * @param {(option: OptionField) => boolean} isShown The others keep their values from `start`.
   * @param {HTMLElement[]} rare More fields to fold away.
   */
  constructor(start, isShown, rare = []) {
    const chosen = { ...start, game: start.game ?? GAMES[0] };
    this.#controls = Object.fromEntries(
      optionFields.map((option) => [option.name, control(option, valueIn(chosen, option))]),
    );
    const elements = (/** @type {boolean} */ isMain) =>
      FIELDS.filter((option) => isShown(option) && option.is_main === isMain).map(
        ({ name }) => this.#controls[name].element,
      );
    this.main = elements(true);
    this.more = folded(say("options-more"), h("div.fields", elements(false), rare));
    this.onGameChange(() => this.#showFields());
    this.#showFields();
  }

  get game() {
    return /** @type {Game} */ (this.#controls.game.read());
  }

  set game(game) {
    this.#controls.game.input.value = game;
    this.#controls.game.input.dispatchEvent(new Event("change"));
  }

  /** Returns a function that puts the rules back, unless the person has changed them. */
  playDuelsWithItems() {
    const rules = this.#controls.rules.input;
    const items = /** @type {HTMLInputElement} */ (this.#controls.items.input);
    const before = { rules: rules.value, items: items.checked, game: this.game };
    [rules.value, items.checked] = ["numer0n", true];
    this.game = "duel";
    return () => {
      if (this.game !== "duel" || rules.value !== "numer0n" || !items.checked) return;
      [rules.value, items.checked] = [before.rules, before.items];
      this.game = before.game;
    };
  }

  /** @param {() => void} listener */
  onGameChange(listener) {
    this.#controls.game.input.addEventListener("change", listener);
  }

  /** @returns {Options} */
  get value() {
    const own = optionFields.filter(({ games }) => games.includes(this.game));
    return Object.fromEntries(own.map(({ name }) => [name, this.#controls[name].read()]));
  }

  /** @param {Options} chosen */
  set value(chosen) {
    // The game's field has listeners, so it stays.
    for (const option of optionFields.filter(({ name }) => name !== "game")) {
      const fresh = control(option, valueIn(chosen, option));
      this.#controls[option.name].element.replaceWith(fresh.element);
      this.#controls[option.name] = fresh;
    }
    this.game = chosen.game ?? GAMES[0];
  }

  #showFields() {
    for (const { name, games } of optionFields)
      this.#controls[name].element.hidden = !games.includes(this.game);
  }
}

/**
 * Opponents to meet in place of each other, in the games that have them.
 * @param {OptionFields} fields @param {string} legend @param {string[]} start
 */
export function opponentChecks(fields, legend, start = []) {
  const checks = strategyChecks(legend, () => rolesFor(fields.game), start);
  const element = h("div.stack", checks.element);
  const follow = () => {
    checks.refresh();
    element.hidden = fields.game === "hit-and-blow";
  };
  fields.onGameChange(follow);
  follow();
  return { element, chosen: () => (element.hidden ? [] : checks.chosen()) };
}

/** For matches among scripts. @param {Options} start @param {HTMLElement[]} [rare] */
export function contestFields(start, rare) {
  return new OptionFields(start, ({ name }) => name !== "colours", rare);
}
