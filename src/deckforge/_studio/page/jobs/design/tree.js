// The face's elements as a tree, to choose from and to drag into another order or group.

import { element, fill, icon } from "/page/dom.js";
import { regrade, shift } from "./commands.js";
import {
  childrenOf,
  choose,
  chosen,
  edit,
  elementOf,
  FACE,
  GROUPS,
  indexOf,
  isCurrent,
  isWithin,
  model,
  onChange,
  ownText,
  parentOf,
  view,
} from "./model.js";
import { contentsOf, kindOf, signOf, titleOf } from "./words.js";

export const tree = element("div", { class: "tree", role: "tree", tabindex: 0, "aria-label": "Elements" });
let dragged = null;
let target = null;

const depthOf = ({ id }) => id.split(".").length;
const rowOf = (event) => event.target.closest?.("[role=treeitem]");

function row({ id, level, title, holds, kind, sign, isShown, repeats, fault, isFace }) {
  const made = element(
    "div",
    { role: "treeitem", id: `element-${id}`, "data-id": id, "aria-level": level, draggable: !isFace },
    icon(sign),
    element("bdi", {}, title),
    repeats && element("span", { class: "mark", title: "Repeated" }, icon("repeated")),
    holds && element("small", { "aria-hidden": "true" }, holds),
    fault && element("span", { class: `mark ${fault}` }, icon(fault)),
  );
  made.title = `${kind}${isShown ? "" : ", not shown on this card"}`;
  made.classList.toggle("is-absent", !isShown);
  made.style.setProperty("--level", level - 1);
  return made;
}

function show() {
  const { elements, boxes, faults } = model.face;
  const shown = new Set(boxes.map(({ id }) => id));
  // A shared part, and a group that this card leaves out, stay folded until they are gone into.
  const isFolded = ({ kind, id }) => (kind === "layout" || !shown.has(id)) && !isWithin(view.id, id);
  const isListed = (one) => one.id === FACE || (!isFolded(parentOf(one)) && isListed(parentOf(one)));
  const listed = elements.filter(isListed);
  const rows = listed.map((one) => ({
    id: one.id,
    level: depthOf(one),
    title: titleOf(one),
    holds: one.is_face || !GROUPS.includes(one.kind) ? "" : contentsOf(one).slice(0, 3).join(", "),
    kind: kindOf(one),
    sign: signOf(one),
    isShown: shown.has(one.id),
    isFace: one.is_face,
    repeats: Boolean(ownText(one, "repeat")),
    fault: faults.find(({ id }) => id === one.id)?.severity,
  }));
  fill(tree, rows, () => rows.map(row));
  for (const one of tree.children) one.ariaSelected = one.dataset.id === view.id;
  tree.setAttribute("aria-activedescendant", `element-${view.id}`);
  tree.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
}

export function chooseNext(step) {
  const ids = [...tree.children].map(({ dataset }) => dataset.id);
  choose(ids[ids.indexOf(view.id) + step] ?? view.id);
}

function onKey(event) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const inwards = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const end = { Home: tree.firstChild, End: tree.lastChild }[event.key];
  if (step) (event.altKey ? shift : chooseNext)(step);
  else if (inwards && event.altKey) regrade(inwards);
  else if (inwards) choose((inwards > 0 ? childrenOf(chosen())[0] : parentOf(chosen()))?.id ?? view.id);
  else if (end) choose(end.dataset.id);
  else return;
  event.preventDefault();
}

function unmark() {
  tree.querySelector("[data-drop]")?.removeAttribute("data-drop");
  target = null;
}

function over(event) {
  unmark();
  const under = rowOf(event);
  const one = dragged && elementOf(under?.dataset.id);
  if (!one || isWithin(one.id, dragged.id) || one.file !== dragged.file) return;
  const { top, height } = under.getBoundingClientRect();
  const down = (event.clientY - top) / height;
  const isInto =
    GROUPS.includes(one.kind) && (one.is_face || (down > 0.3 && (down < 0.7 || childrenOf(one).length > 0)));
  if (one.is_face && !isInto) return;
  const isAfter = down > 0.5;
  target = isInto ? { into: one.id, index: 0 } : { into: parentOf(one).id, index: indexOf(one) + isAfter };
  under.dataset.drop = isInto ? "into" : isAfter ? "after" : "before";
  event.preventDefault();
}

tree.addEventListener("click", (event) => rowOf(event) && isCurrent() && choose(rowOf(event).dataset.id));
tree.addEventListener("keydown", onKey);
tree.addEventListener("dragstart", (event) => {
  dragged = elementOf(rowOf(event)?.dataset.id);
  event.dataTransfer.effectAllowed = "move";
  event.dataTransfer.setData("application/x-deckforge-element", dragged?.id);
});
tree.addEventListener("dragover", over);
tree.addEventListener("drop", (event) => {
  event.preventDefault();
  if (target) edit("move", { id: dragged.id, ...target });
});
tree.addEventListener("dragend", () => {
  dragged = null;
  unmark();
});
onChange(show);
