// The deck's cards under the large one, to choose which it shows.

import { element, setText } from "/page/dom.js";
import { Face } from "/page/face.js";
import { shapeOf } from "/page/shape.js";
import { live } from "../../ask.js";
import { button } from "../../parts.js";
import { look, model, onChange, view } from "./model.js";

const HEIGHT = 62;
const WIDEST = 100;
const GAP = 10;

const cards = element("div", { class: "strip-cards" });
const count = element("span", { class: "count" });
const previous = button("Previous card", () => turnBy(-1), { sign: "left", isSquare: true });
const next = button("Next card", () => turnBy(1), { sign: "right", isSquare: true });
export const strip = element(
  "div",
  { class: "strip", role: "group", "aria-label": "Cards" },
  cards,
  previous,
  count,
  next,
);
const slots = [];
let first = 0;

export const turnBy = (step) => look({ card: Math.max(view.card + step, 0) });

function newSlot(place) {
  const face = new Face();
  const opener = element("button", { type: "button", tabindex: -1 }, face.element);
  opener.addEventListener("click", () => look({ card: first + place }));
  return { face, opener };
}

export function showStrip() {
  strip.hidden = !model.face?.is_deck;
  const section = live.state.cards?.find(({ key }) => key === view.subject);
  if (!section || !model.face || !cards.offsetWidth) return;
  const { tiles, size, guides } = section;
  const width = Math.round(Math.min((HEIGHT * size[0]) / size[1], WIDEST));
  const room = Math.min(Math.max(Math.floor(cards.offsetWidth / (width + GAP)), 1), tiles.length);
  if (view.card < first || view.card >= first + room) first = view.card - Math.floor(room / 2);
  first = Math.min(Math.max(first, 0), tiles.length - room);
  while (slots.length < room) cards.append(slots[slots.push(newSlot(slots.length)) - 1].opener);
  for (const { face, opener } of slots.splice(room)) {
    face.drop();
    opener.remove();
  }
  const isBack = view.side === "back";
  slots.forEach(({ face, opener }, place) => {
    const [key, looks, , , , isKept] = tiles[first + place];
    const shape = shapeOf(guides, size[0], isBack);
    face.show(
      { look: looks[Number(isBack)], size, bleed: 0, safeZone: 0, shape, name: "", tag: "", isKept },
      width,
      false,
      place,
    );
    opener.ariaLabel = opener.title = `Card ${first + place + 1}`;
    opener.ariaPressed = first + place === view.card;
    opener.dataset.mark = live.state.faults?.marks[section.key]?.[key] ?? "";
  });
  setText(count, `${view.card + 1} of ${model.face.cards.toLocaleString("en-GB")}`);
  previous.ariaDisabled = view.card === 0;
  next.ariaDisabled = view.card + 1 >= model.face.cards;
}

new ResizeObserver(showStrip).observe(cards);
onChange(showStrip);
