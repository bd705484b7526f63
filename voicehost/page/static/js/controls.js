// Buttons and word boxes for what can be said now. Every action is a phrase sent to the host.

import { byId, fill, h } from "./dom.js";
import { post } from "./host.js";
import { capital } from "./words.js";

const MAX_LINE = 2000;
const FEW = 3;

export function showControls({ controls, seat, state }, game) {
  const { moves, commands, openings, free } = controls;
  const offered = moves.filter((text) => text !== seat?.buzzer && !game.onBoard?.(text, state));
  const boxes = openings.filter((opening) => !corrects(opening)).map(wordBox);
  const crowded = offered.length > FEW || boxes.length > 0 || seat?.buzzer;
  const anything = box("", free ? "Your answer" : "Say anything to the host");
  fill(
    byId("moves"),
    seat?.picks.length > 0 && [h("h2", {}, "Your secret pick"), buttons("picks", seat.picks)],
    boxes,
    free && anything,
    buttons(crowded ? "many" : "few", offered, game),
    seat?.buzzer && h("button.buzzer", { "data-say": seat.buzzer }, "Buzz!"),
  );
  fill(byId("more"), buttons("commands", commands), !free && anything);
}

/** "No, I said…" mends a mishearing, which is rare, so it gets no box of its own. */
const corrects = (opening) => opening.startsWith("no, ");

const wordBox = (opening) => box(opening, opening ? `${capital(opening)}…` : "Your word");

function buttons(kind, phrases, game) {
  const button = (text) =>
    h(
      kind === "few" ? "button.main" : "button",
      { "data-key": text, "data-say": text },
      game?.label?.(text) ?? capital(text.replace(/^host, /, "")),
    );
  return phrases.length > 0 && h(`div.buttons.${kind}`, {}, phrases.map(button));
}

function box(opening, label) {
  const input = h("input", {
    name: "words",
    required: true,
    maxlength: MAX_LINE - opening.length - 1,
    autocomplete: "off",
    autocapitalize: "none",
    enterkeyhint: "send",
  });
  return h(
    "form.box",
    { "data-key": label, "data-opening": opening },
    h("label", {}, h("span", {}, label), input),
    h("button.main", { "aria-label": `Send: ${label}` }, "Send"),
  );
}

document.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("[data-say]");
  // A double tap's second half would land on whichever button the answer has put there.
  if (button && detail < 2) post("say", { text: button.dataset.say });
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { dataset, elements } = event.target;
  const words = elements.words.value;
  elements.words.value = "";
  if (!(await post("say", { text: `${dataset.opening} ${words}` }))) elements.words.value ||= words;
});
