// Answers the pages' requests as the server would.

/** @import { Answerer } from "../common/host.js" */
/** @import { Parts } from "./parts.js" */
/** @import { Store } from "./store.js" */
import { language, say } from "../common/language.js";
import { Workers } from "./workers.js";

/** More than any route takes, so that a huge file is refused without being read. */
const MOST_BYTES = 32 << 20;

/**
 * Tries a built-in guesser while the person reads the page. Their own first try then finds the code
 * optimised, which a browser does only once it has run, and the ladder's games already played.
 * @param {Workers} workers
 */
function warmUp(workers) {
  const request = { scripts: ["std/random"], options: { game: "hit-and-blow" } };
  const body = new TextEncoder().encode(JSON.stringify(request));
  workers.call({ path: "try", language, body, store: new Map() }, {}).catch(() => {});
}

/** @param {Parts} parts @param {Store} store @returns {Answerer} */
export function answerer(parts, store) {
  // Runs have workers of their own, so that a save neither waits for one nor loses its worker to Stop.
  const [forRuns, forOthers] = [new Workers(parts), new Workers(parts)];
  if (!location.hash.startsWith("#play")) warmUp(forRuns);
  /** The others go one at a time. @type {Promise<unknown>} */
  let last = Promise.resolve();

  /** @type {Answerer} */
  const ask = async (path, sent, watcher) => {
    const workers = watcher ? forRuns : forOthers;
    try {
      const body = new Uint8Array(await new Blob([sent]).slice(0, MOST_BYTES).arrayBuffer());
      for (;;) {
        const call = { path, language, body, store: await store.read() };
        const answer = await workers.call(call, watcher ?? {});
        // If another tab has changed the same script meanwhile, the request must see that.
        if (await store.write(answer.changes)) return answer;
      }
    } catch (error) {
      watcher?.signal?.throwIfAborted();
      const text = JSON.stringify({ error: say("static-crashed", { reason: String(error) }) });
      return { status: 500, text };
    }
  };
  return (path, body, watcher) => {
    if (watcher) return ask(path, body, watcher);
    const answer = last.then(() => ask(path, body));
    last = answer;
    return answer;
  };
}
