// Draws the round of a janken match that the controls have moved to.

const RECENT_ROUNDS = 15;

const seats = [...document.querySelectorAll(".seat")].map((element) => ({
  element,
  hands: element.getAttribute("data-hands") ?? "",
}));

/** Each hand's letter, and the letter of the hand that it beats. @type {Record<string, string>} */
const BEATS = { g: "c", c: "p", p: "g" };

/**
 * @param {number} seat
 * @param {number} round Counts from 0.
 */
function result(seat, round) {
  const [own, rival] = [seats[seat].hands[round], seats[1 - seat].hands[round]];
  if (own === rival) return "tied";
  return BEATS[own] === rival ? "won" : "lost";
}

/** For each seat, its wins after 0, 1, 2 and more rounds. */
const wins = seats.map(({ hands }, seat) => {
  const totals = new Uint32Array(hands.length + 1);
  for (let round = 0; round < hands.length; round++) {
    totals[round + 1] = totals[round] + Number(result(seat, round) === "won");
  }
  return totals;
});

/**
 * @param {number} seat
 * @param {number} round Counts from 0. Before the first, a player waits with a fist.
 */
function picture(seat, round) {
  const template = document.getElementById(`hand-${seats[seat].hands[round] ?? "g"}`);
  const { content } = /** @type {HTMLTemplateElement} */ (template);
  const figure = /** @type {Element} */ (content.children[0].cloneNode(true));
  figure.className = round < 0 ? "waiting" : result(seat, round);
  return figure;
}

/** @param {number} played */
function draw(played) {
  const earliest = Math.max(0, played - RECENT_ROUNDS);
  const recent = Array.from({ length: played - earliest }, (_, index) => earliest + index);
  seats.forEach(({ element }, seat) => {
    element.querySelector(".wins")?.replaceChildren(String(wins[seat][played]));
    element.querySelector(".thrown")?.replaceChildren(picture(seat, played - 1));
    const strip = document.getElementById(`recent-${seat}`);
    strip?.replaceChildren(...recent.map((round) => picture(seat, round)));
  });
  const ties = played - wins[0][played] - wins[1][played];
  document.getElementById("round")?.replaceChildren(String(played));
  document.getElementById("ties")?.replaceChildren(String(ties));
}

document.addEventListener("step", (event) => draw(/** @type {CustomEvent} */ (event).detail));
