// Beside the card: the one that the chosen element's size suits worst, of all cards in all languages.

import { element, icon } from "/page/dom.js";
import { change } from "/page/main.js";
import { languageName } from "/page/words.js";
import { ask, edition } from "../../ask.js";
import { allSent } from "../../saving.js";
import { aim, bitmapOf, chosen, look, model, newestOnly, onChange, view } from "./model.js";

const WIDTH = 150;
// The card itself is drawn first.
const WAIT_MS = 150;

const picture = element("canvas");
const caption = element("span", { class: "about" });
const opener = element(
  "button",
  { type: "button", title: "Go to this card" },
  element("b", {}, "Tightest fit"),
  picture,
  caption,
);
const waiting = element("p", { hidden: "" }, "Finding the tightest fit…");
export const worst = element("aside", { class: "worst", "aria-label": "The card that fits worst" }, opener, waiting);
let shown = null;
let shownFor = "";
let timer;

const subject = () => JSON.stringify([view.subject, view.side, view.id]);

function verdict({ fits, size, full_size, room }) {
  if (!fits) return ["error", "Does not fit"];
  if (size < full_size - 0.05) return [room < 1.05 ? "warning" : "ok", `Shrinks to ${+size.toFixed(1)} pt`];
  return ["ok", "Fits at full size"];
}

// With no argument, as the files stand.
export const showWorst = newestOnly(async (trial) => {
  const about = subject();
  await allSent();
  const pixels = Math.round(WIDTH * devicePixelRatio);
  const found = chosen().is_face ? null : await ask("design/tightest", { ...(trial ?? aim()), pixels });
  const bitmap = found && (await bitmapOf(found.picture));
  if (about !== subject()) return;
  [shown, shownFor, opener.hidden, waiting.hidden] = [found, about, !found, true];
  if (!found) return;
  Object.assign(picture, { width: bitmap.width, height: bitmap.height }).getContext("2d").drawImage(bitmap, 0, 0);
  const [tone, words] = verdict(found);
  const where = [model.face.is_deck && `Card ${found.card + 1}`, found.languages > 1 && languageName(found.language)];
  opener.dataset.tone = tone;
  caption.replaceChildren(
    element("span", { class: `badge ${tone}` }, icon(tone), words),
    element("span", {}, where.filter(Boolean).join(", ")),
    element("q", { dir: "auto", lang: found.language }, found.words),
  );
});

opener.hidden = true;
opener.addEventListener("click", () => {
  const { language, card } = shown;
  if (language !== edition().language) change({ language });
  look({ card });
});
onChange(() => {
  if (shownFor !== subject()) [opener.hidden, waiting.hidden] = [true, chosen().is_face];
  clearTimeout(timer);
  timer = setTimeout(() => model.face && worst.offsetParent && showWorst(), WAIT_MS);
});
