// The studio as a WebAssembly module, whose Rust side is src/wasm. It blocks, so it runs in a Web Worker.
//
// One instance answers requests. Scripts run in further instances, so that a crash ends only theirs.

/** @import { Progress } from "../generated.js" */

/**
 * @typedef {object} Store
 * @property {() => Iterable<string>} keys
 * @property {(key: string) => string | undefined} get
 * @property {(key: string, text: string) => unknown} set
 * @property {(key: string) => unknown} delete
 *
 * @typedef {{path: string, language: string, body?: Uint8Array, store: Store}} CoreRequest
 * @typedef {{status: number, text: string}} CoreAnswer
 * @typedef {Record<string, (bytes: Uint8Array) => Uint8Array | string | void>} PageFunctions
 */

/** In milliseconds. */
const PROGRESS_INTERVAL = 200;
/** An instance never gives memory back. This also keeps one whose scripts have leaked from being reused. */
const MOST_REUSED_BYTES = 64 << 20;
const NOTHING = new Uint8Array();
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {Uint8Array} bytes */
const textOf = (bytes) => decoder.decode(bytes);

class Instance {
  /** What it calls by `call_page`. Their arguments lie in its memory, and must not be kept. @type {PageFunctions} */
  functions = {};
  /** @type {string | undefined} */
  panic;
  /** @type {Uint8Array} */
  #answer = NOTHING;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    /** @type {PageFunctions} */
    const common = {
      panic: (message) => void (this.panic = textOf(message)),
      randomByte: () => crypto.getRandomValues(new Uint8Array(1)),
    };
    /** @type {Record<string, (...numbers: number[]) => number | void>} */
    const page = {
      call: (nameAddress, nameLength, address, length) => {
        const name = textOf(this.bytes(nameAddress, nameLength));
        const answer = (common[name] ?? this.functions[name])(this.bytes(address, length));
        this.#answer = typeof answer === "string" ? encoder.encode(answer) : answer || NOTHING;
        return this.#answer.length;
      },
      copy_answer: (address) => this.bytes(address, this.#answer.length).set(this.#answer),
    };
    const { exports } = new WebAssembly.Instance(module, { page });
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.exports = /** @type {Record<string, () => number>} */ (exports);
    this.exports.start();
  }

  /** Addresses come as signed numbers. @param {number} address @param {number} length */
  bytes(address, length) {
    return new Uint8Array(this.memory.buffer, address >>> 0, length >>> 0);
  }
}

/** The page's side of src/worker/instances.rs. */
class ScriptWorker {
  /** @type {"panic" | "stack" | "memory" | undefined} */
  causeOfDeath;
  /** Which kind it is to do. */
  work = "";
  #instance;
  #heartbeat;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#instance = new Instance(module);
    this.#instance.functions = { work: () => this.work };
    const { heartbeat_address, heartbeat_size } = this.#instance.exports;
    this.#heartbeat = { address: heartbeat_address(), size: heartbeat_size() };
  }

  /** Returns all that it has said, up to its death if it dies. @param {Uint8Array} input */
  runJob(input) {
    /** @type {Uint8Array[]} */
    const said = [];
    this.#instance.functions.input = () => input;
    this.#instance.functions.output = (bytes) => void said.push(bytes.slice());
    try {
      this.#instance.exports.run_job();
    } catch (error) {
      // Rust traps when it panics or gets no memory. For a full stack, each browser has its own error.
      const isTrap = error instanceof WebAssembly.RuntimeError;
      this.causeOfDeath = this.#instance.panic ? "panic" : isTrap ? "memory" : "stack";
    }
    const joined = new Uint8Array(said.reduce((length, bytes) => length + bytes.length, 0));
    said.reduce((offset, bytes) => (joined.set(bytes, offset), offset + bytes.length), 0);
    return joined;
  }

  /** Returns whether it is fit for other work, which spares the time to start an instance. */
  endWork() {
    if (this.causeOfDeath || this.#instance.memory.buffer.byteLength > MOST_REUSED_BYTES)
      return false;
    try {
      this.#instance.exports.end_work();
      return true;
    } catch {
      return false;
    }
  }

  get lastHeartbeat() {
    return this.#instance.bytes(this.#heartbeat.address, this.#heartbeat.size);
  }
}

/** A worker's name is one byte. @param {WebAssembly.Module} module @returns {PageFunctions} */
function workerFunctions(module) {
  /** @type {ScriptWorker[]} */
  const workers = [];
  /** @type {ScriptWorker[]} */
  const idle = [];
  return {
    startWorker(work) {
      let name = 0;
      while (workers[name]) name += 1;
      workers[name] = idle.pop() ?? new ScriptWorker(module);
      workers[name].work = textOf(work);
      return Uint8Array.of(name);
    },
    runJob: (bytes) => workers[bytes[0]].runJob(bytes.subarray(1)),
    causeOfDeath: ([name]) => workers[name].causeOfDeath,
    lastHeartbeat: ([name]) => workers[name].lastHeartbeat,
    endWorker([name]) {
      if (workers[name].endWork()) idle.push(workers[name]);
      delete workers[name];
    },
  };
}

/** The page's side of src/wasm/storage.rs. @param {Store} store @returns {PageFunctions} */
function storeFunctions(store) {
  return {
    keys: (prefix) =>
      JSON.stringify([...store.keys()].filter((key) => key.startsWith(textOf(prefix)))),
    get: (key) => JSON.stringify(store.get(textOf(key)) ?? null),
    set(entry) {
      const [key, text] = JSON.parse(textOf(entry));
      if (text === null) store.delete(key);
      else store.set(key, text);
    },
  };
}

export class Core {
  #module;
  #instance;
  #workerFunctions;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
    this.#instance = new Instance(module);
    this.#workerFunctions = workerFunctions(module);
  }

  /**
   * Answers as the server would.
   * @param {CoreRequest} request
   * @param {(progress: Progress) => void} [onProgress] Called several times a second during a run.
   * @returns {CoreAnswer}
   */
  call(request, onProgress = () => {}) {
    try {
      return this.#answer(request, onProgress);
    } catch (error) {
      const body = encoder.encode(this.#instance.panic ?? String(error));
      this.#instance = new Instance(this.#module);
      this.#workerFunctions = workerFunctions(this.#module);
      return this.#answer({ ...request, path: "crash", body }, onProgress);
    }
  }

  /** @param {CoreRequest} request @param {(progress: Progress) => void} onProgress */
  #answer({ path, language, body, store }, onProgress) {
    let [toldAt, response] = [performance.now(), ""];
    this.#instance.functions = {
      ...this.#workerFunctions,
      ...storeFunctions(store),
      path: () => path,
      language: () => language,
      body: () => body,
      progress(bytes) {
        if (performance.now() - toldAt < PROGRESS_INTERVAL) return;
        toldAt = performance.now();
        onProgress(JSON.parse(textOf(bytes)));
      },
      respond: (bytes) => void (response = textOf(bytes)),
    };
    this.#instance.exports.answer_request();
    return { status: Number(response.slice(0, 3)), text: response.slice(3) };
  }
}
