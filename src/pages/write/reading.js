// The script API and the docs, beside the editor.

/** @import { ApiEntry } from "../generated.js" */
/** @import { Open } from "./files.js" */
import { button, textInput } from "../common/controls.js";
import { fill, h, withCode } from "../common/dom.js";
import { plain, say } from "../common/language.js";
import { attempt } from "../common/notices.js";
import { get } from "../common/server.js";
import { paintSource } from "../editor/painter.js";
import { createLike } from "./scripts.js";

/** @type {ApiEntry[] | undefined} */
let api;

export async function fetchApi() {
  api ??= (await get("reference")).entries;
  return api;
}

export function referencePanel() {
  const search = textInput("", {
    type: "search",
    placeholder: say("reading-search"),
    "aria-label": say("reading-search"),
  });
  const list = h("div.prose");
  const show = async () => {
    // A script has `game.after(x)` where an entry has `Janken.after(mine, theirs)`.
    const typed = plain(search.value).toLowerCase();
    const wanted = typed.replace(/\(.*/, "(").replace(/^[\w.]+\./, ".");
    const found = (await fetchApi()).filter(({ section, signature, text }) =>
      `${section} ${signature} ${text}`.toLowerCase().includes(wanted),
    );
    const entries = found.flatMap((entry, index) => [
      entry.section !== found[index - 1]?.section && h("h2", entry.section),
      h(
        "article",
        h("h3", h("code", entry.signature)),
        h("p", withCode(entry.text)),
        entry.example && paintSource(entry.example),
      ),
    ]);
    fill(list, found.length > 0 ? entries : h("p.faint", say("reading-nothing")));
    // Hundreds of examples must not each be a stop for the Tab key.
    for (const example of list.querySelectorAll("pre")) example.removeAttribute("tabindex");
  };
  search.addEventListener("input", () => attempt(show));
  attempt(show);
  return h("div.stack", search, list);
}

/** @param {HTMLElement} page @param {Open} open */
function colourScripts(page, open) {
  for (const code of page.querySelectorAll("pre > code.language-rhai")) {
    const source = code.textContent ?? "";
    const copy = async () => open(await createLike("example", source));
    const isScript = /^fn (play|guess)\b/m.test(source);
    code.parentElement?.replaceWith(
      paintSource(source),
      isScript ? button(say("reading-open-example"), copy) : "",
    );
  }
}

/** Gives each cell its heading, so that a row can stand as a narrow block. @param {HTMLTableElement} table */
function labelCells({ rows: [head, ...rows] }) {
  for (const cell of rows.flatMap((row) => [...row.cells])) {
    cell.dataset.label = head.cells[cell.cellIndex].textContent ?? "";
  }
}

/**
 * @param {string} name
 * @param {string[]} others The docs that a link can lead to.
 * @param {(name: string) => unknown} follow
 * @param {Open} open
 */
export async function docPage(name, others, follow, open) {
  const page = h("div.prose");
  // The one place where HTML goes into a page: the program's own docs, which it has embedded.
  page.innerHTML = (await get("doc", { name })).html;
  colourScripts(page, open);
  page.querySelectorAll("table").forEach(labelCells);
  for (const link of page.querySelectorAll("a")) {
    const [href, text] = [link.getAttribute("href") ?? "", link.textContent ?? ""];
    const target = others.find((other) => href.startsWith(`${other}.`));
    if (href.startsWith("https:")) Object.assign(link, { target: "_blank", rel: "noreferrer" });
    else link.replaceWith(target ? button(text, () => follow(target), "link") : text);
  }
  return page;
}
