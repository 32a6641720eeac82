// Opening scripts from this computer, and downloading them all.

/** @import { Unpacked } from "../generated.js" */
/** @import { Open } from "./files.js" */
import { dialog, fileButton } from "../common/controls.js";
import { download } from "../common/dom.js";
import { language, say } from "../common/language.js";
import { notice, toast } from "../common/notices.js";
import { get, post } from "../common/server.js";
import { ownScripts } from "../common/strategies.js";
import { fetchScript } from "./open-script.js";
import { createScript, freeName, openScript, recoverDrafts, saveEverything } from "./scripts.js";

export async function downloadAll() {
  await saveEverything();
  const { bytes } = await get("archive");
  download("scripts.zip", new Blob([new Uint8Array(bytes)]));
}

/** @param {File} file */
function unpack(file) {
  // The country tells which older encodings are likely.
  const { baseName } = new Intl.Locale(language === "ja" ? "ja" : navigator.language).maximize();
  return post(`unpack?${new URLSearchParams({ name: file.name, locale: baseName })}`, file);
}

/** Returns the name that it has here. One that is here already is not copied. @param {Unpacked} script */
async function add({ name, text }) {
  if (ownScripts.includes(name) && (await fetchScript(name)).text === text) return name;
  return (await createScript(freeName(name), text)).name;
}

/** Nothing is replaced, and one bad file does not stop the others. @param {File[]} files @param {Open} open */
async function upload(files, open) {
  /** @type {HTMLElement[]} */
  const notes = [];
  const fail = (/** @type {string} */ name, /** @type {unknown} */ error) =>
    notes.push(notice("bad", name, error instanceof Error && error.message));
  /** @type {Unpacked[]} */
  const scripts = [];
  for (const file of files) {
    await unpack(file).then(
      (found) => scripts.push(...found),
      (error) => fail(file.name, error),
    );
  }

  await recoverDrafts();
  // Scripts import each other by name, so no copy may take a name that a later one has.
  const free = new Map(scripts.map((script) => [script.name, script]));
  const isFree = (/** @type {Unpacked} */ script) =>
    free.get(script.name) === script && freeName(script.name) === script.name;
  const inOrder = [...scripts.filter(isFree), ...scripts.filter((script) => !isFree(script))];
  const added = [];
  for (const script of inOrder) {
    const { name } = script;
    try {
      const copy = await add(script);
      added.push(copy);
      if (copy !== name) notes.push(notice("plain", say("scripts-opened-as", { name, copy })));
    } catch (error) {
      fail(name, error);
    }
  }

  if (added.length > 0) open(await openScript(added[0]));
  const summary = say("scripts-opened", { count: added.length });
  if (notes.length > 0) dialog(summary, notes);
  else if (added.length > 1) toast("good", summary);
}

/** @param {Open} open */
export function uploadButton(open) {
  // iOS offers no file whose ending it does not know, unless its type is named.
  const choice = { accept: ".rhai,.txt,.zip,application/octet-stream", multiple: true };
  return fileButton(say("scripts-upload"), choice, (...files) => upload(files, open));
}
