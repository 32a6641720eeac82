// Starts the static page, or says why it cannot start. This is no module, since a page that was
// opened from a file may load none.

/** @param {"from-file" | "unsupported" | "not-loaded"} reason */
function giveUp(reason) {
  document.getElementById("loading")?.remove();
  document.getElementById(reason)?.removeAttribute("hidden");
}

if (location.protocol === "file:") {
  giveUp("from-file");
} else if (typeof WebAssembly === "undefined") {
  giveUp("unsupported");
} else {
  import("./main.js").catch((error) => {
    console.error(error);
    const isTooNew = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
    giveUp(isTooNew ? "unsupported" : "not-loaded");
  });
}
