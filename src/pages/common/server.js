// Talking to the server, or to the workers that the static page has in its place.

/** @import { Routes, Session } from "../generated.js" */
/** @import { Watcher } from "./host.js" */
import { area, host } from "./host.js";
import { language, say } from "./language.js";

/** @template {keyof Routes} Route @typedef {Route | `${Route}?${string}`} Path */

export const session = /** @type {Session} */ ({});

/** A request counts as hung after this many milliseconds of silence. A run reports all the time. */
const PATIENCE = 15_000;
/** The slowest upload that is waited for, in bytes a millisecond. */
const SLOWEST_UPLOAD = 20;

class Refused extends Error {
  /** @param {string} message @param {number} status 0 if the server was not reached */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error @param {number} status */
export function hasStatus(error, status) {
  return error instanceof Refused && error.status === status;
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Whether the same request may work later. @param {unknown} error */
export function isTemporary(error) {
  return error instanceof Refused && ([0, 408, 429].includes(error.status) || error.status >= 500);
}

/**
 * @template Result
 * @param {string} path
 * @param {{body?: Blob | string, watcher?: Watcher, patience?: number}} request With a body it is a POST.
 * @param {(response: Response, onNews: () => void) => Promise<Result>} read
 */
async function send(path, { body, watcher, patience = PATIENCE }, read) {
  if (host.answer) {
    const { status, text } = await host.answer(path, body ?? "", watcher);
    if (status !== 200) throw new Refused(JSON.parse(text).error, status);
    return /** @type {Result} */ (JSON.parse(text));
  }
  const signal = watcher?.signal;
  const connection = new AbortController();
  const close = () => connection.abort();
  let timer = setTimeout(close, patience + new Blob([body ?? ""]).size / SLOWEST_UPLOAD);
  const onNews = () => {
    clearTimeout(timer);
    timer = setTimeout(close, patience);
  };
  signal?.addEventListener("abort", close);
  try {
    signal?.throwIfAborted();
    const response = await fetch(`${area}/api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "Accept-Language": language, "Sandbox-User": session.user ?? "" },
      body,
      signal: connection.signal,
    });
    onNews();
    if (response.ok) return await read(response, onNews);
    throw new Refused((await response.json()).error ?? say("unreachable"), response.status);
  } catch (error) {
    if (error instanceof Refused || signal?.aborted) throw error;
    throw new Refused(connection.signal.aborted ? say("no-answer") : say("unreachable"), 0);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", close);
  }
}

/**
 * @template {keyof Routes} Route
 * @param {Route} path @param {Record<string, string>} query
 * @returns {Promise<Routes[Route]["answer"]>}
 */
export function get(path, query = {}) {
  return send(`${path}?${new URLSearchParams(query)}`, {}, (response) => response.json());
}

/**
 * A file goes as it is, and anything else as JSON.
 * @template {keyof Routes} Route
 * @param {Path<Route>} path
 * @param {object} body
 * @param {number} [patience] In milliseconds, for what takes the server long.
 * @returns {Promise<Routes[Route]["answer"]>}
 */
export function post(path, body, patience) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  return send(path, { body: sent, patience }, (response) => response.json());
}

/**
 * Runs scripts on the server, which answers with lines of progress and then the result. Aborting
 * closes the connection, and that stops the run.
 * @template {keyof Routes} Route
 * @param {Path<Route>} path
 * @param {Routes[Route]["request"]} body
 * @param {Watcher} watcher
 * @returns {Promise<Routes[Route]["answer"]>}
 */
export function run(path, body, watcher = {}) {
  return send(path, { body: JSON.stringify(body), watcher }, async (response, onNews) => {
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (;;) {
      const chunk = await reader?.read();
      if (!chunk || chunk.done) throw new Refused(say("unreachable"), 0);
      onNews();
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      for (const message of lines.map((line) => JSON.parse(line))) {
        if ("result" in message) return message.result;
        if ("error" in message) throw new Refused(message.error, 400);
        watcher.onProgress?.(message.progress);
      }
    }
  });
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
