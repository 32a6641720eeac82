// A worker. Its first message has the program, and each later one a request.

/** @type {Promise<import("./core.js").Core> | undefined} */
let core;

/** @param {object} message */
// oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker has none.
const tell = (message) => postMessage(message);

addEventListener("message", async ({ data }) => {
  if (!core) {
    core = import(data.core).then(({ Core }) => new Core(data.module));
    return;
  }
  try {
    const before = new Map(data.store);
    const answer = (await core).call(data, (progress) => tell({ progress }));
    const changes = [...new Set([...before.keys(), ...data.store.keys()])]
      .map((key) => ({ key, before: before.get(key), after: data.store.get(key) }))
      .filter((change) => change.before !== change.after);
    tell({ answer: { ...answer, changes } });
  } catch (error) {
    tell({ crash: String(error) });
  }
});
