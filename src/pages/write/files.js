// Making, renaming and deleting scripts.

/** @import { OpenScript } from "./open-script.js" */
import { askFirst, dialog, field, options, textInput } from "../common/controls.js";
import { fill, h } from "../common/dom.js";
import { say, textOf } from "../common/language.js";
import { attempt } from "../common/notices.js";
import { GAMES } from "../common/options.js";
import { get, session } from "../common/server.js";
import { shortName } from "../common/strategies.js";
import { paintSource } from "../editor/painter.js";
import { examples } from "../generated.js";
import { createScript, freeName, renameScript } from "./scripts.js";

/** @typedef {(script: OpenScript) => void} Open */

/** @param {string} typed */
function fileName(typed) {
  const name = typed.trim().replace(/[.．。][rｒ][hｈ][aａ][iｉ]$/i, "");
  return `${name}.rhai`;
}

/** @param {string} start "template/GAME", "example/NAME" or "std/NAME" */
export async function startingText(start) {
  return (await get("starter", { name: start })).text;
}

/** @param {Open} open */
export function askForNew(open) {
  const name = textInput(shortName(freeName("mine")), { required: true });
  const templates = options(
    GAMES.map((game) => [`template/${game}`, say(`games-${game}`)]),
    `template/${session.contest?.options.game}`,
  );
  const builtIn = options(session.built_in.map((script) => [`std/${script.name}`, script.name]));
  const lessons = options(
    examples.map((one) => [`example/${one}`, `${one}: ${textOf(`examples-${one}`)}`]),
  );
  const start = h(
    "select",
    h("optgroup", { label: say("scripts-templates") }, templates),
    h("optgroup", { label: say("scripts-examples") }, lessons),
    h("optgroup", { label: say("scripts-built-in") }, builtIn),
  );
  const preview = h("div.preview");
  const showPreview = () =>
    attempt(async () => fill(preview, paintSource(await startingText(start.value))));
  start.addEventListener("change", showPreview);
  showPreview();
  const fields = h("div.fields", field(say("name"), name), field(say("scripts-start-from"), start));
  const action = async () =>
    open(await createScript(fileName(name.value), await startingText(start.value)));
  dialog(say("scripts-new-script"), [fields, preview], { label: say("scripts-create"), action });
  name.select();
}

/** @param {OpenScript} script */
export function askToRename(script) {
  const name = textInput(shortName(script.name), { required: true });
  const action = () => renameScript(script, fileName(name.value));
  const label = say("scripts-rename");
  dialog(label, [field(say("name"), name)], { label, action });
  name.select();
}

/** @param {OpenScript} script */
export function askToDelete(script) {
  const seen = script.text;
  askFirst(say("scripts-delete"), say("scripts-delete-warning", script), () => script.delete(seen));
}
