// Signing out, which on a shared computer must leave nothing behind in any tab.

import { askFirst, button } from "../common/controls.js";
import { area } from "../common/host.js";
import { say } from "../common/language.js";
import { get, hasStatus, post, session } from "../common/server.js";
import { forgetEverything } from "../common/storage.js";
import { hasUnsavedWork, saveEverything } from "../write/scripts.js";
import { hasUnsavedSettings } from "./unsaved.js";

const tabs = new BroadcastChannel("account");
const tellOtherTabs = tabs.postMessage.bind(tabs);

/** The page is emptied first, since the next one may be slow to come. */
function leave() {
  document.body.replaceChildren();
  location.replace("/");
}

async function endSessions() {
  await post("sign-out", {}).catch((error) => {
    if (!hasStatus(error, 401)) throw error;
  });
  forgetEverything();
  tellOtherTabs({ signedOut: true });
  leave();
}

async function signOut() {
  // The warning below covers a failure.
  if (hasUnsavedWork()) await saveEverything().catch(() => {});
  if (!hasUnsavedWork() && !hasUnsavedSettings()) return endSessions();
  const warning = hasUnsavedWork() ? say("contest-unsaved-work") : say("teacher-discard-warning");
  askFirst(say("nav-sign-out"), warning, endSessions);
}

export function signOutButton() {
  return button(say("nav-sign-out"), signOut, "quiet");
}

/** Leaves the page when its session ends, or another student signs in. Unsaved edits wait for their author. */
export function watchSession() {
  tabs.addEventListener("message", ({ data }) => {
    if (data.signedOut) forgetEverything();
    if (data.signedOut || (area === "/student" && data.student !== session.user)) leave();
  });
  if (area === "/student") tellOtherTabs({ student: session.user });
  const look = () => get("session").catch((error) => hasStatus(error, 401) && leave());
  document.addEventListener("visibilitychange", () => document.hidden || look());
  // The Back button can bring a page back as it was.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    document.body.replaceChildren();
    location.reload();
  });
}
