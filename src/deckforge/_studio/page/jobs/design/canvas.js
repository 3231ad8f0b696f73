// The large card: choosing, dragging and resizing on it. A drag is only tried out until it is let go.

import { element, fill, icon, setPixels, setText } from "/page/dom.js";
import { Shape } from "/page/shape.js";
import { inMillimetres } from "/page/words.js";
import { ask } from "../../ask.js";
import { button, explained, sentence } from "../../parts.js";
import { holds, into, linesFor, MM, moved, ownFrame, resized, slotAt, turned } from "./geometry.js";
import {
  aim,
  bitmapOf,
  boxesOf,
  choose,
  chosen,
  chosenBox,
  edit,
  elementOf,
  FACE,
  flowOf,
  GROUPS,
  isCurrent,
  isWithin,
  model,
  newestOnly,
  onChange,
  ownText,
  parentOf,
  reloadQuietly,
  view,
} from "./model.js";
import { fieldName, titleOf, withTitles } from "./words.js";
import { showWorst } from "./worst.js";

// In pixels.
const MARGIN = 30;
const SNAP = 5;
const SLIP = 4;
const HANDLES = { n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0], nw: [-1, -1], ne: [1, -1], se: [1, 1], sw: [-1, 1] };
// In points: so far beyond its row or column, a dragged element leaves it.
const LEAVE = 4 * MM;
const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3, 4];

const picture = element("canvas");
const shape = new Shape();
const safe = element("span", { class: "guide safe" });
const face = element(
  "div",
  { class: "face is-cut", "data-language": "" },
  element("span", { class: "picture" }, picture),
  safe,
  shape.element,
);
const hover = element("div", { class: "outline hovered", hidden: "" });
const handles = Object.keys(HANDLES).map((name) => element("span", { class: "handle", "data-side": name }));
const turner = element("span", { class: "handle turner", title: "Turn" });
const frame = element("div", { class: "outline chosen" }, ...handles, turner);
const others = element("div");
const lines = element("div");
const readout = element("output", { class: "readout", hidden: "" });
const sheet = element("div", { class: "design-card" }, face, others, hover, lines, frame, readout);
export const board = element(
  "div",
  { class: "board", tabindex: 0, role: "application", "aria-label": "The card" },
  sheet,
);
export const advice = element("div", { class: "advice", role: "status" });
const zoomReset = button("100%", () => zoomBy(0), { title: "Fit the card to the window" });
export const zoomControls = element(
  "div",
  { class: "zoom", role: "group", "aria-label": "Zoom" },
  button("Zoom out", () => zoomBy(-1), { sign: "minus", isSquare: true }),
  zoomReset,
  button("Zoom in", () => zoomBy(1), { sign: "plus", isSquare: true }),
);
let zoom = 1;
let scale = 1;
let drag = null;
let sharpening;
let lastClick = "";

export function zoomBy(way) {
  zoom = way ? (ZOOMS[ZOOMS.indexOf(zoom) + way] ?? zoom) : 1;
  setText(zoomReset, `${zoom * 100}%`);
  show();
  frame.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function show() {
  if (!model.face || !board.offsetWidth) return;
  const { size, safe_zone } = model.face;
  const room = [board.offsetWidth, board.offsetHeight].map((side) => Math.max(side - 2 * MARGIN, 80));
  scale = zoom * Math.min(room[0] / size[0], room[1] / size[1], 5);
  setPixels(face, { width: size[0] * scale, height: size[1] * scale });
  for (const [name, value] of Object.entries({ point: `${scale}px`, bleed: 0, safe: safe_zone })) {
    face.style.setProperty(`--${name}`, value);
  }
  shape.show(face, model.face.shape, size, 0);
  if (!drag?.isMoving) draw(model.face);
  model.pixels = Math.min(Math.round(size[0] * scale * devicePixelRatio), 2400);
  clearTimeout(sharpening);
  if (model.face.pixels !== model.pixels) sharpening = setTimeout(reloadQuietly, 120);
}

function draw({ bitmap, boxes, faults }, ghost) {
  Object.assign(picture, { width: bitmap.width, height: bitmap.height }).getContext("2d").drawImage(bitmap, 0, 0);
  const box = chosenBox(boxes);
  const copies = boxesOf(view.id, boxes).filter((other) => other !== box);
  const outline = (kind) => (one) => place(element("div", { class: `outline ${kind}` }), one);
  const around = box && boxes[box.parent];
  others.replaceChildren(
    ...copies.map(outline("copy")),
    ...(around?.parent != null ? [outline("around")(around)] : []),
  );
  frame.hidden = !box || view.id === FACE;
  if (box) place(frame, ghost ?? box);
  frame.classList.toggle("is-fixed", chosen().is_face);
  frame.classList.toggle("is-sideways", Boolean(box?.is_sideways));
  advise(faults, box);
}

function place(target, box) {
  const { a, b, e, f } = ownFrame(box);
  const [width, height] = box.rect.slice(2).map((side) => side * scale * Math.hypot(a, b));
  setPixels(target, { width, height });
  target.classList.toggle("is-low", height < 22);
  target.classList.toggle("is-narrow", width < 22);
  target.style.transform = `translate(${e * scale}px, ${f * scale}px) rotate(${Math.atan2(b, a)}rad)`;
  return target;
}

function adviceOn(one, box) {
  const { boxes, is_deck: isCard } = model.face;
  if (!boxes.length) return "This cannot be drawn. The faults below say why.";
  const needed = one.fields.find(({ name }) => [name, `${name} is given`].includes(ownText(one, "when")));
  if (!box && needed) return `This card has no ${fieldName(needed.name).toLowerCase()}, so this is left out.`;
  if (!box) return isCard ? "This card does not show this element." : "This element is not shown just now.";
  if (one.is_face) return `Click anything${isCard ? " on the card" : ""} to change it.`;
  if (box.is_empty && isCard) return "This card has nothing for it yet. Fill it in under Cards.";
  if (flowOf(one) !== null) return "Drag to change the order, or further to place it freely. Pull an edge to resize.";
  return "Drag to move, or use the arrow keys. Hold Alt to move without snapping.";
}

function advise(faults, box) {
  const fault = faults.find(({ severity }) => severity === "error") ?? faults[0];
  const blamed = elementOf(fault?.id);
  let words = adviceOn(chosen(), box);
  if (fault) {
    const message = withTitles(fault.message, blamed?.file);
    words = sentence(blamed ? message.replace("this text", `“${titleOf(blamed)}”`) : message);
    if (faults.length > 1) words += ` And ${faults.length - 1} more.`;
  }
  fill(advice, [words, fault], () => {
    if (!fault) return [element("p", {}, words)];
    const shown = element("p", { class: fault.severity }, icon(fault.severity), words);
    return [shown, blamed && button("Show", () => choose(fault.id))];
  });
}

function pointOf({ clientX, clientY }) {
  const { left, top } = face.getBoundingClientRect();
  return [(clientX - left) / scale, (clientY - top) / scale];
}

// What prints comes before the groups that hold it, and the small before the large, which could otherwise hide it.
function boxesAt(point) {
  const isOpen = ({ id }) => {
    const owner = model.face.elements.findLast((one) => one.is_face && isWithin(id, one.id));
    return owner.id === FACE || isWithin(view.id, owner.id);
  };
  const rank = (box) => {
    const { a, b } = ownFrame(box);
    return (
      (GROUPS.includes(elementOf(box.id).kind) ? 1e9 : 0) + Math.round(box.rect[2] * box.rect[3] * (a * a + b * b))
    );
  };
  const found = model.face.boxes.filter((box) => box.id !== FACE && holds(box, point, SLIP / scale) && isOpen(box));
  return found.reverse().sort((one, other) => rank(one) - rank(other));
}

const chooseBox = (box) => (box ? choose(box.id, boxesOf(box.id).indexOf(box)) : choose(FACE));

function press(event) {
  if (event.button || !isCurrent()) return;
  const point = pointOf(event);
  const sides = HANDLES[event.target.dataset.side];
  const found = boxesAt(point);
  const turns = event.target === turner;
  const wasChosen = Boolean(sides) || turns || found.includes(chosenBox());
  if (!wasChosen) chooseBox(found[0]);
  if (chosen().is_face || !chosenBox()) return;
  const box = chosenBox();
  const flow = sides || turns ? null : flowOf(chosen());
  drag = { point, sides, turns, found, wasChosen, box, flow, face: model.face, aim: aim(), epoch: model.epoch };
  drag.lines = linesFor(box, model.face);
  board.setPointerCapture(event.pointerId);
}

function follow(event) {
  if (!model.face) return;
  const point = pointOf(event);
  if (!drag) {
    const [box] = event.target.matches(".handle") ? [] : boxesAt(point);
    hover.hidden = !box || box === chosenBox();
    if (box) place(hover, box).dataset.name = titleOf(elementOf(box.id));
    return;
  }
  if (!drag.isMoving && Math.hypot(...point.map((at, axis) => at - drag.point[axis])) * scale < SLIP) return;
  drag.isMoving = hover.hidden = true;
  board.dataset.guides = "safe";
  const { box, sides, flow } = drag;
  if (drag.turns) return turn(turned(box, drag.point, point, event.altKey ? 1 : 15));
  const own = new DOMMatrix(box.matrix);
  const shift = into(own, point).map((at, axis) => at - into(own, drag.point)[axis]);
  if (event.shiftKey && !sides) shift[Number(Math.abs(shift[0]) > Math.abs(shift[1]))] = 0;
  if (flow !== null) return reorder(point, shift);
  const reach = SNAP / scale / Math.hypot(own.a, own.b);
  const grain = event.altKey ? { reach: 0, step: 0.1 * MM } : { reach, step: 0.5 * MM };
  const { by, met } = sides ? resized(box, sides, shift, drag.lines, grain) : moved(box, shift, drag.lines, grain);
  if (String(by) === String(drag.by)) return;
  drag.by = by;
  drag.ghost = { ...box, rect: box.rect.map((value, index) => value + by[index]) };
  place(frame, drag.ghost);
  showLines(met, "snap", [-4000, 8000]);
  tryOut(drag);
  if (sides) showWorst(trialOf(drag));
}

function turn(degrees) {
  if (degrees === drag.by?.[4]) return;
  drag.by = [0, 0, 0, 0, degrees];
  drag.ghost = { ...drag.box, angle: drag.box.angle + degrees };
  place(frame, drag.ghost);
  tryOut(drag);
}

function reorder(point, shift) {
  const { box, flow, face: shown } = drag;
  const { inner } = shown.boxes[box.parent];
  const isOutside = into(new DOMMatrix(box.matrix), point).some(
    (at, axis) => at < inner[axis] - LEAVE || at > inner[axis] + inner[axis + 2] + LEAVE,
  );
  const isAside = Math.abs(shift[1 - flow]) > Math.abs(shift[flow]) + 2 * LEAVE;
  const isAlone = boxesOf(box.id, shown.boxes).length === 1;
  const isOnFace = point.every((at, axis) => at > 0 && at < shown.size[axis]);
  drag.slot = drag.freed = null;
  if ((isOutside || isAside) && isAlone && isOnFace) {
    drag.freed = moved(box, shift, [[], []], { reach: 0, step: 0.5 * MM }).by;
    place(frame, { ...box, rect: box.rect.map((value, index) => value + drag.freed[index]) });
    lines.replaceChildren();
    return read(`Let go to take it out of its ${parentOf(chosen()).kind}`);
  }
  drag.slot = slotAt(box, shown.boxes, flow, point);
  place(frame, { ...box, rect: box.rect.with(flow, box.rect[flow] + shift[flow]) });
  showLines([null, null].with(flow, drag.slot?.line ?? null), "slot", [inner[1 - flow], inner[3 - flow]]);
  readout.hidden = true;
}

function showLines(met, kind, [from, length]) {
  const line = (at, axis) => {
    const rect = axis ? [from, at, length, 0] : [at, from, 0, length];
    return at === null ? [] : place(element("div", { class: `outline ${kind}` }), { ...drag.box, angle: 0, rect });
  };
  lines.className = `${kind}-lines`;
  lines.replaceChildren(...met.flatMap(line));
}

function read(words) {
  const [own, card] = [frame, sheet].map((one) => one.getBoundingClientRect());
  readout.hidden = false;
  readout.value = words;
  const top = Math.min(own.bottom - card.top + 10, card.height + 4);
  setPixels(readout, { left: Math.min(Math.max(own.left + own.width / 2 - card.left, 0), card.width), top });
}

// What this job has saved since the press is no conflict.
function trialOf({ aim: pressed, epoch, by }) {
  return { ...pressed, by, version: epoch === model.epoch ? model.version : "" };
}

const tryOut = newestOnly(async (own) => {
  if (own !== drag) return;
  try {
    const tried = await ask("design/trial", trialOf(own));
    tried.bitmap = await bitmapOf(tried.picture);
    if (own !== drag) return;
    draw(tried, own.ghost);
    const { rect } = chosenBox(tried.boxes) ?? own.ghost;
    const { inner, rtl } = own.face.boxes[own.box.parent];
    const across = rtl ? inner[0] + inner[2] - rect[0] - rect[2] : rect[0] - inner[0];
    const [x, y] = [across, rect[1] - inner[1]].map((points) => +(points / MM).toFixed(1));
    if (own.turns) read(`${Number.parseFloat(tried.values.rotate) || Math.round(own.ghost.angle)}°`);
    else read(own.sides ? inMillimetres(rect.slice(2)) : `${x} mm across, ${y} mm down`);
  } catch (refused) {
    if (own === drag) read(explained(refused));
    if (!refused.hint) throw refused;
  }
});

function end() {
  const own = drag;
  drag = null;
  lines.replaceChildren();
  readout.hidden = true;
  delete board.dataset.guides;
  return own;
}

function release() {
  const own = end();
  if (!own) return;
  // A second click goes on to what lies under the first.
  if (!own.isMoving) {
    const { found, box, wasChosen, sides, turns } = own;
    if (wasChosen && !sides && !turns) chooseBox(String(own.point) === lastClick ? next(found, box) : found[0]);
    lastClick = String(own.point);
    return;
  }
  if (own.slot) edit("move", () => ({ ...trialOf(own), into: parentOf(own.box).id, index: own.slot.index }));
  else if (own.freed) edit("set_free", () => ({ ...trialOf(own), by: own.freed }));
  else if (own.by?.some(Boolean)) edit("drag", () => trialOf(own));
  else putBack();
}

const next = (found, box) => found[(found.indexOf(box) + 1) % found.length];

function putBack() {
  draw(model.face);
  showWorst();
}

export function cancelDrag() {
  if (!end()) return false;
  putBack();
  return true;
}

board.addEventListener("pointerdown", press);
board.addEventListener("pointermove", follow);
board.addEventListener("pointerup", release);
board.addEventListener("pointercancel", cancelDrag);
board.addEventListener("pointerleave", () => {
  hover.hidden = true;
});
new ResizeObserver(show).observe(board, { box: "border-box" });
onChange(() => {
  hover.hidden = true;
  show();
});
