// Where the pages come from: the server, or a host of static files.

/** @import { Progress } from "../generated.js" */
/** @typedef {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} Watcher */
/**
 * @callback Answerer
 * @param {string} path
 * @param {Blob | string} body
 * @param {Watcher} [watcher] For a run.
 * @returns {Promise<{status: number, text: string}>}
 */

export const isStatic = "static" in document.documentElement.dataset;

/** The path to `assets`, such as "/student". */
export const area = new URL("../..", import.meta.url).pathname.slice(0, -1);

/** The static page puts its own in their place. @type {{frame: string, answer: Answerer | null}} */
export const host = { frame: `${area}/frame`, answer: null };
