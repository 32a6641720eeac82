// The static page's IndexedDB: texts, by keys such as "script/NAME.rhai" and "snapshot/VERSION".

/** @typedef {Map<string, string>} Entries */
/** @typedef {{key: string, before?: string, after?: string}} Change Undefined is absent. */

const NAME = "strategy-sandbox";
/** The format's. A browser refuses to open a database of a later one, which keeps that whole. */
const VERSION = 1;
const TABLE = "texts";

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

async function connect() {
  const request = indexedDB.open(NAME, VERSION);
  request.addEventListener("upgradeneeded", () => request.result.createObjectStore(TABLE));
  const database = await resultOf(request);
  // A later release, in another tab, waits for this.
  database.addEventListener("versionchange", () => database.close());
  return database;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  const attempt = async () => (await (connection ??= connect())).transaction(TABLE, mode);
  // The browser may have closed the connection, as when the site's data is cleared.
  return attempt().catch(() => {
    connection = undefined;
    return attempt();
  });
}

/** @returns {Promise<Entries>} */
export async function readAll() {
  const table = (await begin("readonly")).objectStore(TABLE);
  const [keys, texts] = await Promise.all([resultOf(table.getAllKeys()), resultOf(table.getAll())]);
  return new Map(keys.map((key, index) => [String(key), texts[index]]));
}

/** Anything else is named by its contents, so tabs cannot disagree on it. @param {Change} change */
export function isScript({ key }) {
  return key.startsWith("script/");
}

/** Makes all the changes, or returns those whose script is no longer as before. @param {Change[]} changes */
export async function writeAll(changes) {
  const transaction = await begin("readwrite");
  const table = transaction.objectStore(TABLE);
  const scripts = changes.filter(isScript);
  const found = await Promise.all(scripts.map(({ key }) => resultOf(table.get(key))));
  const stale = scripts.filter(({ before }, index) => before !== found[index]);
  if (stale.length > 0) return stale;
  try {
    for (const { key, after } of changes) {
      if (after === undefined) table.delete(key);
      else table.put(after, key);
    }
  } catch (error) {
    transaction.abort();
    throw error;
  }
  return new Promise((/** @type {(stale: Change[]) => void} */ resolve, reject) => {
    transaction.addEventListener("complete", () => resolve([]));
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
}
