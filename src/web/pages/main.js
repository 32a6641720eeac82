// Shows the page that the address names.

import { area, session, signIn } from "./common/server.js";
import { notice } from "./common/notices.js";
import { language } from "./common/language.js";

document.documentElement.lang = language;
// The link's key is in a cookie by now, and the address bar may be on a projector.
history.replaceState(null, "", location.pathname + location.hash);

try {
  await signIn();
  const pages = {
    "/teacher": () => import("./contest/teacher.js"),
    "/projector": () => import("./contest/projector.js"),
  };
  const load =
    area === "/teacher" || area === "/projector" ? pages[area] : () => import("./studio.js");
  (await load()).show();
  document.title = session.contest?.title || "sandbox";
} catch (error) {
  document.body.append(notice("bad", error));
}
