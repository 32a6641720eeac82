// Workers that are kept for the next request. Each takes one at a time, so none waits for another.

/** @import { Watcher } from "../common/host.js" */
/** @import { Change, Entries } from "./database.js" */
/** @import { Parts } from "./parts.js" */
/** @typedef {{path: string, language: string, body: Uint8Array, store: Entries}} Call */
/** @typedef {{status: number, text: string, changes: Change[]}} Answer */

/** For a try and the inspection of an edit. A worker never gives its memory back. */
const MOST_IDLE = 2;

export class Workers {
  /** @type {Worker[]} */
  #idle = [];
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {Call} call @param {Watcher} watcher @returns {Promise<Answer>} */
  async call(call, { signal, onProgress }) {
    signal?.throwIfAborted();
    const worker = this.#idle.pop() ?? this.#start();
    const listening = new AbortController();
    const whileCalled = { signal: listening.signal };
    try {
      const answer = await new Promise((resolve, reject) => {
        const onMessage = (/** @type {MessageEvent} */ { data }) => {
          if (data.progress) onProgress?.(data.progress);
          else if (data.answer) resolve(data.answer);
          else reject(data.crash);
        };
        worker.addEventListener("message", onMessage, whileCalled);
        worker.addEventListener("error", (event) => reject(event.message ?? "Worker"), whileCalled);
        signal?.addEventListener("abort", () => reject(signal.reason), whileCalled);
        worker.postMessage(call, []);
      });
      if (this.#idle.push(worker) > MOST_IDLE) this.#idle.shift()?.terminate();
      return answer;
    } catch (error) {
      // Nothing else stops a run.
      worker.terminate();
      throw error;
    } finally {
      listening.abort();
    }
  }

  #start() {
    const { worker: address, core, module } = this.#parts;
    const worker = new Worker(address, { type: "module" });
    worker.postMessage({ core, module }, []);
    return worker;
  }
}
