// The board of On the Other Side: hands and picture cards.
// All cards are drawn and uncovered alike, so that nothing but memory finds the change.

import { drawn, h, unseen } from "./dom.js";
import { capital, counted, doing } from "./words.js";

const graphemes = new Intl.Segmenter();

export const otherSide = {
  title: "On the Other Side",
  board: ({ state, seat }) => [
    h("div.facts", {}, !state.over && h("h2.headline", {}, headline(state)), standing(state)),
    state.over ? ending(state) : cards(state, pointable(state, seat?.name)),
  ],

  /** A card that can be touched needs no button as well. */
  onBoard: (text, state) =>
    pointable(state) &&
    (/^number /i.test(text) || state.table.some(({ name }) => [name, `the ${name}`].includes(text))),
};

function pointable(state, name) {
  const seeks = !name || state.seekers.includes(name);
  return seeks && state.waiting === "point" && !state.hidden && state.table.length > 0;
}

function headline({ caller, hider, waiting }) {
  if (caller) return `${caller} was first`;
  if (waiting !== "ready") return "What changed?";
  return doing([hider ?? "The host"], "turn") + " a card";
}

function standing({ hands, hider, caller, run, best }) {
  if (run != null) {
    return h("p.score", {}, h("b", {}, `${run} in a row`), best > 0 && ` Best: ${best}`);
  }
  const hand = ([name, cards]) =>
    h(
      name === caller ? "li.hand.caller" : "li.hand",
      { "data-key": name },
      h("span", {}, name, name === hider && h("small", {}, " hides")),
      unseen(`: ${counted(cards, "card")}`),
      drawn("span.count", String(cards)),
    );
  return h("ul.hands", { "aria-label": "Cards in hand" }, Object.entries(hands).map(hand));
}

function cards(state, touchable) {
  if (state.real) {
    return h(
      "div.middle",
      {},
      drawn("div.fan", h("span.card.back"), h("span.card.back"), h("span.card.back")),
      h("p.headline", {}, `${counted(state.cards, "card")} on the table`),
    );
  }
  const count = state.table.length;
  const columns = count <= 3 ? count : Math.min(5, Math.ceil(count / 2));
  const layout = `--columns: ${columns}; --rows: ${Math.ceil(count / columns)}`;
  const items = state.table.map((card, index) =>
    h("li", {}, state.hidden ? back(index + 1) : face(card, index + 1, touchable)),
  );
  return h("div.spread", {}, h("ol.cards", { "aria-label": "Cards", style: layout }, items));
}

const back = (number) => h("div.card.back", {}, h("span.corner", {}, String(number)), unseen(" is covered"));

function face({ name, shows, emoji }, number, touchable) {
  const pictures = [...graphemes.segment(emoji ?? "")].length;
  return h(
    "button.card",
    { "data-say": `number ${number}`, disabled: !touchable },
    h("span.corner", {}, String(number)),
    " ",
    emoji ? drawn("span.picture", h("span", { style: `--pictures: ${pictures}` }, emoji)) : h("b.name", {}, capital(name)),
    " ",
    h(emoji ? "span.sentence" : "span.sentence.alone", {}, shows),
  );
}

function ending({ winners }) {
  return h(
    "div.middle",
    {},
    drawn("p.trophy", winners.length ? "🏆" : "👀"),
    h("h2.verdict", {}, winners.length ? `${doing(winners, "win")}!` : "Game over"),
  );
}
