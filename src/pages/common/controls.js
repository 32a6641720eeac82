// Buttons, fields, tabs and dialogs.

/** @import { Attributes, Child, Children } from "./dom.js" */
import { closest, fill, h } from "./dom.js";
import { plain, say } from "./language.js";
import { attempt, notice } from "./notices.js";

/** @typedef {[value: string, label: string][]} Choices */

/** It shows the reason if its action fails. @param {Child | Child[]} label @param {() => unknown} action @param {string} [style] @param {Attributes} more */
export function button(label, action, style, more = {}) {
  const element = h("button", { type: "button", class: style, ...more }, label);
  element.addEventListener("click", () => attempt(action));
  return element;
}

/** One that keeps the focus through a `redraw`. @param {string | number} key @param {Child} label @param {() => unknown} action @param {string} [style] */
export function keyedButton(key, label, action, style) {
  return button(label, action, style, { "data-key": key });
}

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
export function field(label, control, hint) {
  control.setAttribute("aria-label", label);
  return h("label.field", h("span", label), control, hint && h("small", hint));
}

/** @param {string} label @param {boolean} checked */
export function checkbox(label, checked = false) {
  const input = h("input", { type: "checkbox", checked });
  return { input, element: h("label.check", input, h("span", label)) };
}

/** @param {string} value @param {Attributes} more */
export function textInput(value = "", more = {}) {
  const plainly = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return h("input", { type: "text", value, ...plainly, ...more });
}

/**
 * A text field, since a number field refuses what a Japanese IME types.
 * @param {number | undefined} value
 * @param {string | number} placeholder
 */
export function numberInput(value, placeholder = "") {
  const input = textInput(String(value ?? ""), {
    inputmode: "numeric",
    placeholder,
    class: "number",
  });
  input.addEventListener("input", () => {
    input.setCustomValidity(/^\d{0,10}$/.test(plain(input.value)) ? "" : say("whole-number"));
  });
  return input;
}

/** @param {HTMLInputElement} input */
export function numberIn(input) {
  return plain(input.value) === "" ? undefined : Number(plain(input.value));
}

/** A string is its own label. @param {(string | Choices[number])[]} choices @param {string | null} [chosen] */
export function options(choices, chosen) {
  const pairs = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, choice]));
  return pairs.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
}

/** @param {string} label @param {Choices} choices @param {string} chosen @param {(value: string) => unknown} choose */
export function select(label, choices, chosen, choose) {
  const element = h("select", { "aria-label": label, "data-key": label }, options(choices, chosen));
  element.addEventListener("change", () => attempt(() => choose(element.value)));
  return element;
}

/** @param {() => unknown} submit @param {string} style @param {Children} children */
export function form(submit, style, ...children) {
  const element = h(`form.${style}`, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(submit);
  });
  // A field that is not valid cannot be pointed to while it is folded away.
  element.addEventListener(
    "invalid",
    (event) => closest(event, "details")?.setAttribute("open", ""),
    true,
  );
  return element;
}

/** @param {string} label @param {Attributes} choice @param {(...files: File[]) => unknown} take */
export function fileButton(label, choice, take) {
  const input = h("input", { type: "file", hidden: true, ...choice });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    if (files.length > 0) attempt(() => take(...files));
    input.value = "";
  });
  const opener = button(label, () => input.click());
  return h("span.file", opener, input);
}

/** @typedef {{id: string, label: string, build: () => HTMLElement}} Tab */

/** The first stands in for one that does not exist. @param {Tab[]} all @param {string} id */
export function tabIndex(all, id) {
  return Math.max(0, all.map((tab) => tab.id).indexOf(id));
}

/**
 * Each panel is built when it is first shown.
 * @param {Tab[]} all
 * @param {(id: string) => void} [onSelect]
 */
export function tabs(all, onSelect) {
  const panels = all.map(({ label }) =>
    h("div", { role: "tabpanel", "aria-label": label, hidden: true }),
  );
  const buttons = all.map(({ id, label }) => button(label, () => show(id), "", { role: "tab" }));
  const list = h("div", { role: "tablist" }, buttons);

  /** @param {string} id */
  function show(id) {
    const chosen = tabIndex(all, id);
    all.forEach((_, index) => {
      buttons[index].setAttribute("aria-selected", String(index === chosen));
      buttons[index].tabIndex = index === chosen ? 0 : -1;
      panels[index].hidden = index !== chosen;
    });
    if (!panels[chosen].hasChildNodes()) panels[chosen].append(all[chosen].build());
    onSelect?.(all[chosen].id);
  }

  list.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowLeft: all.length - 1 }[event.key];
    if (!step) return;
    const next = buttons[(buttons.findIndex((tab) => tab.tabIndex === 0) + step) % all.length];
    next.focus();
    next.click();
  });
  return { list, panels, select: show };
}

/**
 * With a `confirm`, it stays open and shows the reason if that action fails.
 * @param {string} title
 * @param {Child[]} contents
 * @param {{label: string, action: () => unknown, style?: string}} [confirm]
 */
export function dialog(title, contents, confirm) {
  const problem = h("div");
  const confirmButton =
    confirm && h("button", { class: confirm.style ?? "primary" }, confirm.label);
  let isBusy = false;
  const submit = async () => {
    if (isBusy) return;
    isBusy = true;
    try {
      await confirm?.action();
      element.close();
    } catch (error) {
      fill(problem, notice("bad", error));
    }
    isBusy = false;
  };
  const close = button(confirm ? say("cancel") : say("close"), () => element.close());
  const footer = h("footer.row", close, confirmButton);
  const body = form(submit, "stack", h("h2", title), contents, problem, footer);
  const element = h("dialog", { "aria-label": title }, body);
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  return element;
}

/** Asks before doing what cannot be undone. @param {string} label @param {string} warning @param {() => unknown} action */
export function askFirst(label, warning, action) {
  dialog(label, [h("p", warning)], { label, style: "danger", action });
}

/** @param {string} label @param {string} warning @param {() => unknown} action @param {string} [style] */
export function dangerButton(label, warning, action, style) {
  return button(label, () => askFirst(label, warning, action), style);
}
