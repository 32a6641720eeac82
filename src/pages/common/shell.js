// The bar at the top, and the view that the address's fragment names.

/** @import { Tab } from "./controls.js" */
import { button, tabIndex } from "./controls.js";
import { h } from "./dom.js";
import { area } from "./host.js";
import { language, say, switchLanguage } from "./language.js";

export function languageButton() {
  const lang = language === "ja" ? "en" : "ja";
  return button(say("other-language"), switchLanguage, "quiet", { lang });
}

export function brand() {
  const icon = h("img", { src: `${area}/assets/icon.svg`, alt: "" });
  return h("span.brand", icon, h("span", "sandbox"));
}

/** Views are built when first shown, and then kept. @param {Tab[]} views @param {HTMLElement[]} extras */
export function showShell(views, extras) {
  const links = views.map(({ id, label }) => h("a", { href: `#${id}` }, label));
  const holders = views.map(() => h("div.view", { hidden: true }));
  const end = h("div.extras", extras, languageButton());
  document.body.append(h("header.bar", brand(), h("nav", links), end), h("main", holders));

  const follow = () => {
    const chosen = tabIndex(views, location.hash.slice(1).split("/")[0]);
    views.forEach((_, index) => {
      holders[index].hidden = index !== chosen;
      links[index].setAttribute("aria-current", index === chosen ? "page" : "false");
    });
    if (holders[chosen].hasChildNodes())
      holders[chosen].firstChild?.dispatchEvent(new Event("shown"));
    else holders[chosen].append(views[chosen].build());
  };
  addEventListener("hashchange", follow);
  follow();
}
