// Design: a face's elements in a tree, one card to drag them on, and the chosen one's settings.

import { element, fill } from "/page/dom.js";
import { button, select } from "../parts.js";
import { flush, read } from "../saving.js";
import { addJob, addKeyHelp, openJob } from "../studio.js";
import { addButtons } from "./design/adding.js";
import { advice, board, cancelDrag, zoomBy, zoomControls } from "./design/canvas.js";
import { colors } from "./design/colors.js";
import { duplicate, nudge, remove } from "./design/commands.js";
import { unplaced } from "./design/fields.js";
import { focusContent, inspector } from "./design/inspector.js";
import { choose, chosen, edit, FACE, look, model, onChange, parentOf, reload, view } from "./design/model.js";
import { showStrip, strip, turnBy } from "./design/strip.js";
import { chooseNext, tree } from "./design/tree.js";
import { sideName, subjectName } from "./design/words.js";
import { worst } from "./design/worst.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [1, -1], ArrowDown: [1, 1] };
const KEYS = {
  Delete: remove,
  Backspace: remove,
  Enter: focusContent,
  Escape: () => cancelDrag() || choose(parentOf(chosen())?.id ?? FACE),
  PageUp: () => turnBy(-1),
  PageDown: () => turnBy(1),
  "[": () => chooseNext(-1),
  "]": () => chooseNext(1),
  "+": () => zoomBy(1),
  "=": () => zoomBy(1),
  "-": () => zoomBy(-1),
  0: () => zoomBy(0),
};
const KEY_HELP = [
  [["←", "→", "↑", "↓"], "Design: nudge; with Shift, further; with Ctrl, resize"],
  [["[", "]"], "Design: choose the previous or next element"],
  [["Ctrl", "D"], "Design: duplicate"],
];

// Each choice is [value, label].
function segments(name, legend, choices, onPick) {
  const one = ([value, label]) => element("label", {}, element("input", { type: "radio", name, value }), label);
  const heading = element("legend", { class: "unseen" }, legend);
  const made = element("fieldset", { class: "segments" }, heading, ...choices.map(one));
  made.elements[0].checked = true;
  made.addEventListener("change", ({ target }) => onPick(target.value));
  return made;
}

const subjects = element("div", { class: "deck-choice" });
const sides = element("div");
const addBack = button("Add a back", async () => (await edit("add_back")) && look({ side: "back", id: FACE }), {
  sign: "plus",
});
const elements = element("div", { class: "design-elements" }, tree, unplaced);
const lists = segments("design-list", "List", Object.entries({ elements: "Elements", colors: "Colours" }), (list) => {
  [elements.hidden, colors.hidden] = [list !== "elements", list === "elements"];
});
const adding = addButtons(board, (isToType) => (isToType ? focusContent() : board.focus()));
const panel = element(
  "div",
  { class: "design" },
  element(
    "div",
    { class: "job-bar" },
    subjects,
    sides,
    addBack,
    element("span", { class: "spacer" }),
    element("span", { class: "bar-label" }, "Add"),
    ...adding,
    element("span", { class: "spacer" }),
    zoomControls,
  ),
  element(
    "div",
    { class: "design-columns" },
    element("section", { class: "design-lists" }, lists, elements, colors),
    element("div", { class: "design-table" }, element("div", { class: "design-cards" }, board, worst), advice, strip),
    inspector,
  ),
);

function subjectChoice() {
  const all = Object.entries(model.face.subjects);
  const list = select(all.map(([key, isSound]) => [key, subjectName(key) + (isSound ? "" : " (cannot be shown)")]));
  for (const option of list.options) option.disabled = !model.face.subjects[option.value];
  list.ariaLabel = "What to design";
  list.addEventListener("change", () => look({ subject: list.value, side: "front", card: 0, id: FACE }));
  return [list];
}

function showBar() {
  const { face } = model;
  fill(subjects, face.subjects, subjectChoice);
  subjects.firstChild.value = face.subject;
  subjects.hidden = Object.keys(face.subjects).length < 2;
  const named = face.sides.map((side) => [side, sideName(side)]);
  fill(sides, named, () => [segments("design-side", "Side", named, (side) => look({ side, id: FACE }))]);
  for (const input of sides.firstChild.elements) input.checked = input.value === face.side;
  sides.hidden = named.length < 2;
  addBack.hidden = named.length > 1 || !face.is_deck;
}

function onKey(event) {
  if (!model.face || event.defaultPrevented) return;
  const isCommand = event.ctrlKey || event.metaKey;
  if (event.key in ARROWS && event.target === board && !event.altKey) {
    nudge(...ARROWS[event.key], { isLarge: event.shiftKey, resizes: isCommand });
  } else if (isCommand && event.key.toLowerCase() === "d") duplicate();
  else if (!isCommand && event.key in KEYS) KEYS[event.key]();
  else return;
  event.preventDefault();
}

async function refresh() {
  try {
    await reload();
  } catch (refused) {
    // One deck that cannot be shown must not bar the way to the others.
    if (!view.subject || !refused.hint) throw refused;
    view.subject = "";
    await reload();
  }
}

async function goTo(place) {
  const found = await read("design/find", { ...view, ...place }).catch(() => null);
  if (!found) return false;
  openJob("design");
  await look({ ...found, copy: 0 });
  return true;
}

colors.hidden = true;
for (const part of [board, tree]) part.addEventListener("keydown", onKey);
inspector.addEventListener("keydown", ({ key }) => key === "Escape" && board.focus());
addKeyHelp(KEY_HELP);
onChange(showBar);
addJob({
  name: "design",
  title: "Design",
  order: 20,
  views: [],
  panel,
  refresh,
  goTo,
  onShow: showStrip,
  onLeave: flush,
});
