// Making, copying, renaming and deleting scripts.

/** @import { OpenScript } from "./open-script.js" */
import { dialog, field, options, textInput } from "../common/controls.js";
import { fill, h } from "../common/dom.js";
import { words } from "../common/language.js";
import { attempt } from "../common/notices.js";
import { get, post, session } from "../common/server.js";
import { ownScripts, refreshScripts, shortName } from "../common/strategies.js";
import { GAMES } from "../common/types.js";
import { paintSource } from "../editor/painter.js";

/** @typedef {(name: string | undefined) => Promise<void>} Open */

/** @param {string} typed */
function fileName(typed) {
  const name = typed.trim().replace(/[.．。][rｒ][hｈ][aａ][iｉ]$/i, "");
  return `${name}.rhai`;
}

/** @param {string} stem */
function freeName(stem) {
  let name = `${stem}.rhai`;
  for (let copy = 2; ownScripts.includes(name); copy += 1) name = `${stem}_${copy}.rhai`;
  return name;
}

/** It fails if the name is taken. @param {string} name @param {string} text */
async function create(name, text) {
  await post("save", { name, text, version: null });
  await refreshScripts();
  return name;
}

/** Saves the text under a free name like this one. @param {string} name @param {string} text */
export async function createLike(name, text) {
  await refreshScripts();
  return create(freeName(shortName(name)), text);
}

/** @param {string} start "template/GAME" or "std/NAME" @returns {Promise<string>} */
export async function startingText(start) {
  return (await get("starter", { name: start })).text;
}

/** @param {Open} open */
export function askForNew(open) {
  const name = textInput(shortName(freeName("mine")), { required: true });
  const templates = options(
    GAMES.map((game) => [`template/${game}`, words.games[game]]),
    `template/${session.contest?.options.game}`,
  );
  const builtIn = options(session.built_in.map((script) => [`std/${script.name}`, script.name]));
  const start = h(
    "select",
    {},
    h("optgroup", { label: words.scripts.templates }, templates),
    h("optgroup", { label: words.scripts.builtIn }, builtIn),
  );
  const preview = h("div", { class: "preview" });
  const showPreview = () =>
    attempt(async () => fill(preview, paintSource(await startingText(start.value))));
  start.addEventListener("change", showPreview);
  showPreview();
  const fields = h(
    "div",
    { class: "fields" },
    field(words.name, name),
    field(words.scripts.startFrom, start),
  );
  const action = async () =>
    open(await create(fileName(name.value), await startingText(start.value)));
  dialog(words.scripts.newScript, [fields, preview], { label: words.scripts.create, action });
  name.select();
}

/** @param {File} file @param {Open} open */
export async function upload(file, open) {
  const { text } = await post("decode", file);
  await open(await createLike(file.name.replace(/(\.rhai|\.txt)+$/i, ""), text));
}

/** @param {OpenScript} script */
async function remove(script) {
  await post("delete", { name: script.name, version: script.version });
  script.forget();
  await refreshScripts();
}

/** @param {OpenScript} script @param {Open} open */
export function askToRename(script, open) {
  const name = textInput(shortName(script.name), { required: true });
  const action = async () => {
    if (fileName(name.value) === script.name) return;
    await script.sync();
    await post("rename", { name: script.name, to: fileName(name.value) });
    const { text, isSaved } = script;
    script.forget();
    await refreshScripts();
    await open(isSaved ? fileName(name.value) : await createLike(name.value, text));
  };
  dialog(words.scripts.rename, [field(words.name, name)], { label: words.scripts.rename, action });
  name.select();
}

/** @param {OpenScript} script @param {Open} open */
export function askToDelete(script, open) {
  const action = async () => {
    await script.sync();
    await remove(script);
    await open(ownScripts[0]);
  };
  const warning = h("p", {}, words.scripts.deleteWarning(script.name));
  dialog(words.scripts.delete, [warning], { label: words.scripts.delete, style: "danger", action });
}
