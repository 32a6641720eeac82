// Talking to the server.

/** @import { Progress, Session } from "./types.js" */
import { language, words } from "./language.js";

/** The first part of the address, such as "/student". */
export const area = `/${location.pathname.split("/")[1]}`;

export const session = /** @type {Session} */ ({});

export class Refused extends Error {
  /** @param {string} message @param {number} status 0 if the server was not reached */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path @param {RequestInit} options */
async function send(path, options) {
  const headers = { "Accept-Language": language, "Sandbox-User": session.user ?? "" };
  const response = await fetch(`${area}/api/${path}`, { ...options, headers }).catch(unreachable);
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ error: words.unreachable }));
  throw new Refused(refusal.error, response.status);
}

/** @param {Error} error @returns {never} */
function unreachable(error) {
  throw error.name === "AbortError" ? error : new Refused(words.unreachable, 0);
}

/** @param {string} path @param {Record<string, string>} query @returns {Promise<any>} */
export async function get(path, query = {}) {
  return (await send(`${path}?${new URLSearchParams(query)}`, {})).json();
}

/** A file goes as it is, and anything else as JSON. @param {string} path @param {object} body @returns {Promise<any>} */
export async function post(path, body) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  return (await send(path, { method: "POST", body: sent })).json();
}

/**
 * Runs scripts on the server, which answers with lines of progress and then the result. Aborting
 * closes the connection, and that stops the run.
 * @param {string} path
 * @param {object} body
 * @param {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} watcher
 * @returns {Promise<any>}
 */
export async function run(path, body, { signal, onProgress } = {}) {
  const response = await send(path, { method: "POST", body: JSON.stringify(body), signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const chunk = await reader?.read().catch(unreachable);
    if (!chunk || chunk.done) throw new Refused(words.unreachable, 0);
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const message of lines.map((line) => JSON.parse(line))) {
      if ("result" in message) return message.result;
      if ("error" in message) throw new Refused(message.error, 400);
      onProgress?.(message.progress);
    }
  }
}

export async function signIn() {
  Object.assign(session, await get("session"));
}

/**
 * Calls `look` now, and again and again while the element is in sight.
 * @param {HTMLElement} element
 * @param {() => Promise<void>} look
 */
export function poll(element, look) {
  const INTERVAL = 2000;
  const again = async () => {
    if (!document.hidden && element.offsetParent !== null) await look();
    setTimeout(again, INTERVAL);
  };
  look().then(() => setTimeout(again, INTERVAL));
}
