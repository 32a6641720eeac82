// What the static page says under the bar: how safe the scripts are, and that there is an update.

/** @import { Store } from "./store.js" */
import { button } from "../common/controls.js";
import { fill, h, withVariables } from "../common/dom.js";
import { say } from "../common/language.js";
import { notice } from "../common/notices.js";
import { inBrowser } from "../common/storage.js";
import { downloadAll } from "../write/transfer.js";

const [trouble, temporary, update] = [h("div.unkept"), h("div.temporary"), h("div")];
const downloadButton = () => button(say("scripts-download-all"), downloadAll, "link");
const reloadButton = () => button(say("static-reload"), () => location.reload(), "link");

/** Firefox asks the person, so this waits for a script to keep, and ends once they know. */
async function askToPersist() {
  if (inBrowser.get("knows storage") || (await navigator.storage?.persisted?.())) return;
  const dismiss = () => {
    inBrowser.set("knows storage", true);
    fill(temporary);
  };
  const actions = [downloadButton(), button(say("close"), dismiss, "link")];
  fill(temporary, notice("plain", say("static-storage-temporary"), ...actions));
  if (await navigator.storage?.persist?.()) fill(temporary);
}

/** @param {Store} store */
export function showStorageNotices(store) {
  const all = h("div.page-notices", trouble, temporary, update);
  document.querySelector("main")?.before(all);
  const makeRoom = () =>
    withVariables(document.body, { "notices-height": `${all.offsetHeight}px` });
  new ResizeObserver(makeRoom).observe(all);

  /** @type {Store["trouble"]} */
  let shown = null;
  const refresh = () => {
    if (store.trouble === shown) return;
    shown = store.trouble;
    const actions = [shown === "newer" && reloadButton(), downloadButton()];
    fill(trouble, shown && notice("warning", say(`static-storage-${shown}`), ...actions));
  };
  refresh();
  store.addEventListener("state", refresh);
  store.addEventListener("saved", askToPersist, { once: true });
  // Chromium grants to an installed page what it has refused before.
  addEventListener("appinstalled", () => navigator.storage.persist());
  addEventListener("beforeunload", (event) => store.hasUnwritten && event.preventDefault());
}

export function showUpdateNotice() {
  fill(update, notice("good", say("static-updated"), reloadButton()));
}
