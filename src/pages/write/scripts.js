// The scripts that this tab has open. Each goes on saving its edits while another is in the editor.

import { say } from "../common/language.js";
import { toast } from "../common/notices.js";
import { hasStatus, post, session } from "../common/server.js";
import { inBoth, isForgotten } from "../common/storage.js";
import { noteScripts, ownScripts, refreshScripts, shortName } from "../common/strategies.js";
import { storedDrafts } from "./drafts.js";
import { OpenScript, fetchScript } from "./open-script.js";

/** @type {Set<OpenScript>} */
const opened = new Set();
const changes = new EventTarget();
let isRecovered = false;

addEventListener("beforeunload", (event) => {
  if (!isForgotten && [...opened].some((script) => !script.isSafeInBrowser)) event.preventDefault();
});

/** @param {() => void} listener Called when anything about an open script changes. */
export function onScriptState(listener) {
  changes.addEventListener("state", listener);
}

/** @param {OpenScript} script */
function add(script) {
  opened.add(script);
  script.addEventListener("state", () => {
    if (script.isClosed) opened.delete(script);
    changes.dispatchEvent(new Event("state"));
  });
  return script;
}

/** @param {string} name */
function find(name) {
  return [...opened].find((script) => script.name === name);
}

/** The script that is in this tab's editor, or was last in one. @returns {string | null} */
export function openScriptName() {
  return inBoth.get(`open ${session.workspace}`);
}

/** @param {string | null} name */
export function setOpenScriptName(name) {
  inBoth.set(`open ${session.workspace}`, name);
}

export function editedScripts() {
  return [...opened].filter((script) => script.hasEdits);
}

/** A name that neither the server nor an unsaved edit has. @param {string} like */
export function freeName(like) {
  const stem = shortName(like);
  // Windows and macOS take names that differ only in case for one file.
  const names = [...ownScripts, ...editedScripts().map((script) => script.name)];
  const taken = new Set(names.map((name) => name.toLowerCase()));
  let name = `${stem}.rhai`;
  for (let copy = 2; taken.has(name.toLowerCase()); copy += 1) name = `${stem}_${copy}.rhai`;
  return name;
}

/** Takes up the edits that earlier pages left in the browser. A second one of a script becomes a copy. */
export async function recoverDrafts() {
  await refreshScripts();
  if (isRecovered) return;
  isRecovered = true;
  for (const { name, text, version, key } of storedDrafts()) {
    const first = find(name);
    const copy = first && first.text !== text && freeName(name);
    if (copy) toast("warning", say("scripts-other-kept-as", { name: copy }));
    const base = { text: null, version: copy ? null : version };
    const script = new OpenScript(copy || name, text, base, key);
    if (first && !copy) script.close();
    else add(script).sync();
  }
}

/** @param {string} name */
export async function openScript(name) {
  const stored = find(name) ? null : await fetchScript(name);
  const script = find(name);
  if (script) return script;
  if (typeof stored?.text === "string") return add(new OpenScript(name, stored.text, stored));
  noteScripts({ removed: name });
  throw new Error(say("scripts-missing", { name }));
}

/** @param {string} name */
function checkFree(name) {
  if (find(name)?.hasEdits) throw new Error(say("scripts-name-taken", { name }));
}

/** It fails if the name is taken. @param {string} name @param {string} text */
export async function createScript(name, text) {
  checkFree(name);
  const { version } = await post("save", { name, text, version: null }).catch(async (error) => {
    if (!hasStatus(error, 409)) throw error;
    // The answer to an earlier attempt may have been lost.
    const stored = await fetchScript(name);
    if (stored.text !== text) throw new Error(say("scripts-name-taken", { name }));
    return stored;
  });
  noteScripts({ added: name });
  const earlier = find(name);
  if (earlier?.hasEdits) return earlier;
  earlier?.close();
  return add(new OpenScript(name, text, { text, version }));
}

/** Saves the text under a free name like this one. @param {string} name @param {string} text */
export async function createLike(name, text) {
  await refreshScripts();
  return createScript(freeName(name), text);
}

/** @param {OpenScript} script @param {string} to */
export async function renameScript(script, to) {
  if (to === script.name) return;
  checkFree(to);
  // One that is still open under that name has gone from the server, or the rename fails.
  find(to)?.close();
  await script.rename(to);
}

/** Resolves once the server has every edit of this tab, and rejects otherwise. */
export async function saveEverything() {
  if (!isRecovered) await recoverDrafts();
  await Promise.all(editedScripts().map((script) => script.save()));
}

/** Whether any tab's edits are only in the browser. */
export function hasUnsavedWork() {
  return editedScripts().length > 0 || storedDrafts().length > 0;
}
