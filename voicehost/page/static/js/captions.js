// The latest move and the host's answer. The region is live, so only new nodes are announced.

import { byId, fill, h } from "./dom.js";

const region = byId("captions");

export function showCaptions({ answer, by, heard, lines, aside }) {
  const said = lines.join(" ");
  fill(
    region,
    (heard || said) &&
      h(
        "div.answer",
        { "data-key": answer },
        heard && h("p.heard", {}, by && h("b", {}, `${by}: `), h("q", {}, heard)),
        said && h(said.length > 140 ? "p.said.long" : "p.said", {}, said),
      ),
    aside && h("p.aside", { "data-key": aside }, aside),
  );
}

// Somebody who hears the host anyway needn't hear it twice.
byId("announce").addEventListener("change", ({ target }) => {
  region.setAttribute("aria-live", target.checked ? "polite" : "off");
});
