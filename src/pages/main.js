// Shows the page that the address names.

import { area } from "./common/host.js";
import { language } from "./common/language.js";
import { notice } from "./common/notices.js";
import { get, isTemporary, pause, session } from "./common/server.js";
import { watchSession } from "./contest/account.js";
import { shown } from "./contest/current.js";

/** A link's key goes, since it has done its work and the address bar may be on a projector. @param {string | null} contest */
function tidyAddress(contest) {
  const query = contest ? `?${new URLSearchParams({ contest })}` : "";
  history.replaceState(null, "", location.pathname + query + location.hash);
}

/** Asks until the server answers, and meanwhile shows why it has not. @param {Record<string, string>} query */
async function fetchSession(query) {
  const RETRY_DELAY = 2000;
  for (;;) {
    try {
      return await get("session", query).finally(() => document.body.replaceChildren());
    } catch (error) {
      if (!isTemporary(error)) throw error;
      document.body.append(notice("warning", error));
      await pause(RETRY_DELAY);
    }
  }
}

document.documentElement.lang = language;
const contest = new URLSearchParams(location.search).get("contest");
tidyAddress(contest);

try {
  Object.assign(session, await fetchSession(contest ? { contest } : {}));
  if (session.contest) {
    shown.contest = String(session.contest.id);
    // A student who has chosen none gets the newest contest at the next visit.
    if (!session.student) tidyAddress(shown.contest);
    watchSession();
  }
  const isStudio = area !== "/teacher" && area !== "/projector";
  (await import(isStudio ? "./studio.js" : `./contest${area}.js`)).show();
  document.title = session.contest?.title || "sandbox";
} catch (error) {
  document.body.append(notice("bad", error));
}
