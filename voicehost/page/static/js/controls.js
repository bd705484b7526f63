// Buttons and word boxes for what can be said now. Every action is a phrase sent to the host.

import { byId, fill, h } from "./dom.js";
import { post } from "./host.js";
import { capital } from "./words.js";

const MAX_LINE = 2000;
const FEW = 3;

export function showControls({ controls, seat, state }, game) {
  const { moves, commands, openings, free } = controls;
  const offered = moves.filter((text) => text !== seat?.buzzer && !game.onBoard?.(text, state));
  const anything = box("", free ? "Your answer" : "Say anything to the host");
  fill(
    byId("moves"),
    seat?.picks.length > 0 && [h("h2", {}, "Your secret pick"), buttons("picks", seat.picks)],
    openings.map((opening) => box(opening, opening ? `${capital(opening)}…` : "Your word")),
    free && anything,
    buttons(offered.length > FEW || openings.length || seat?.buzzer ? "many" : "few", offered, game),
    seat?.buzzer && h("button.buzzer", { "data-say": seat.buzzer }, "Buzz!"),
  );
  fill(byId("more"), buttons("commands", commands), !free && anything);
}

function buttons(kind, phrases, game) {
  const button = (text) =>
    h(
      kind === "few" ? "button.main" : "button",
      { "data-key": text, "data-say": text },
      game?.label?.(text) ?? capital(text),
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
