// Telling the person how something went.

/** @import { Child } from "./dom.js" */
import { h, withCode } from "./dom.js";

/** @typedef {"good" | "bad" | "warning" | "plain"} Tone */

/** @param {unknown} message */
function textOf(message) {
  return message instanceof Error ? message.message : String(message);
}

/**
 * Lays out a message that is written as the command line shows it: the title, the hint, the place
 * in the script, and the notes. Only the place keeps its columns, and the rest wraps.
 * @param {string} message
 */
export function explained(message) {
  const [head, ...notes] = message.split(/\n += /);
  const [title, ...place] = head.split("\n");
  const hint = /^(?:help|ヒント): /.test(notes.at(-1) ?? "") && notes.pop();
  return [
    h("p", withCode(title)),
    hint && h("p.help", withCode(hint.replace(/\n +/g, "\n"))),
    place.some((line) => /[^ |]/.test(line)) && h("pre", place.join("\n")),
    ...notes.map((note) => h("small.help", withCode(note))),
  ];
}

/** @param {Tone} tone @param {unknown} message @param {Child[]} more */
export function notice(tone, message, ...more) {
  const attributes = { class: `notice ${tone}`, role: tone === "bad" ? "alert" : "status" };
  return h("div", attributes, explained(textOf(message)), more);
}

/** @param {Tone} tone @param {unknown} message */
export function toast(tone, message) {
  document.querySelector(".toast")?.remove();
  const element = h("div.toast", notice(tone, message));
  document.body.append(element);
  setTimeout(() => element.remove(), tone === "good" ? 3000 : 8000);
}

/** Shows the reason if the action fails. @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    toast("bad", error);
  }
}

/** @param {Tone} tone @param {string} text */
export function badge(tone, text) {
  return h("span", { class: `badge ${tone}` }, text);
}
