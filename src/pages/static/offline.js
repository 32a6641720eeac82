// Starts the service worker, and learns from it of a new version.

import { area } from "../common/host.js";

/** @param {() => void} onUpdate Called once a reload would show another version. */
export async function keepOffline(onUpdate) {
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener("message", ({ data }) => {
      if (data?.sandboxVersion && !area.endsWith(data.sandboxVersion)) onUpdate();
    });
    const askVersion = () => workers.controller?.postMessage("sandboxVersion", []);
    workers.addEventListener("controllerchange", askVersion);
    askVersion();
    const registration = await workers.register("service-worker.js");
    // On a home screen, a page may go for weeks without being loaded again.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch {
    // There is none over plain HTTP, or where storage is refused. The page then needs its host.
  }
}
