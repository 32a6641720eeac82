// Builds elements. Text given to these functions is always text, and never HTML.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {(Child | Child[])[]} Children */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Children | [Attributes, ...Children]} Contents */

/** Replaces an element's children, leaving out the absent ones. @param {Element} element @param {Children} children */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(
    ...present.map((child) => (child instanceof Node ? child : String(child))),
  );
}

/** @template {Element} Made @param {Made} element @param {Contents} contents */
function build(element, contents) {
  const attributes = contents[0]?.constructor === Object ? contents.shift() : null;
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, .../** @type {Children} */ (contents));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} selector A tag and its classes, as in "div.row.faint".
 * @param {Contents} contents
 */
export function h(selector, ...contents) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(/** @type {Tag} */ (tag));
  if (classes.length > 0) element.className = classes.join(" ");
  return build(element, contents);
}

/** An element around each. @param {Parameters<typeof h>[0]} selector @param {Children} children */
export function each(selector, children) {
  return children.map((child) => h(selector, child));
}

/** Text in which pairs of backticks mark code. @param {string} text */
export function withCode(text) {
  return text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? h("code", piece) : piece));
}

/** @param {string} tag @param {Contents} contents */
export function svg(tag, ...contents) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), contents);
}

/**
 * Sets CSS variables. The pages' policy forbids a `style` attribute.
 * @template {HTMLElement} Styled
 * @param {Styled} element
 * @param {Record<string, string | number>} variables
 */
export function withVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/** Like `fill`, but the control with the same `data-key` gets the focus back. @param {Element} element @param {Children} children */
export function redraw(element, ...children) {
  const focused = document.activeElement;
  const key = element.contains(focused) && focused?.getAttribute("data-key");
  fill(element, ...children);
  const again = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/** The element of this kind in which an event happened. @param {Event} event @param {string} selector */
export function closest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** Safari ends a composition before the key that ended it. @param {KeyboardEvent} event */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

/** @param {string} name @param {string | Blob} contents */
export function download(name, contents) {
  // Over plain HTTP, Chromium blocks these under their own names. An upload takes the ending off.
  const isBlocked = !isSecureContext && /\.(rhai|zip)$/i.test(name);
  const type = isBlocked ? "text/plain" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([contents], { type }));
  h("a", { href, download: isBlocked ? `${name}.txt` : name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
