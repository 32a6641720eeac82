// The static page: the studio, with workers in place of the server.

import { host } from "../common/host.js";
import { answerer } from "./answer.js";
import { showStorageNotices, showUpdateNotice } from "./notices.js";
import { keepOffline } from "./offline.js";
import { loadParts } from "./parts.js";
import { Store } from "./store.js";

const [parts, store] = [await loadParts(document.querySelector("progress")), new Store()];
Object.assign(host, { frame: parts.frame, answer: answerer(parts, store) });
await import("../main.js");
showStorageNotices(store);
keepOffline(showUpdateNotice);
