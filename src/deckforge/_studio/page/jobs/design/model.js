// The face that is being designed, as the server last told it, and what is chosen on it.

import { recall, store } from "/page/settings.js";
import { say } from "../../parts.js";
import { command, flush, read } from "../../saving.js";

const STORE = "deckforge-design-1";
export const FACE = "face";
export const GROUPS = ["row", "column", "stack"];

export const view = { subject: "", side: "front", card: 0, id: FACE, copy: 0, ...recall("sessionStorage", STORE) };
// `epoch` counts the times that the files were changed by anything but this job, which may give an id to another element.
// `trees` counts this job's own changes to the tree.
export const model = { face: null, keys: null, version: "", epoch: 0, trees: 0, pixels: 800 };
const listeners = [];
let elements = new Map();
let children = new Map();
let readings = 0;
let newest = null;
let toChoose = null;
let turn = Promise.resolve();

export const onChange = (listener) => listeners.push(listener);
export const elementOf = (id) => elements.get(id);
export const chosen = () => elements.get(view.id);
export const parentOf = ({ id }) => elements.get(id.replace(/\.?[^.]+$/, ""));
export const indexOf = ({ id }) => Number(id.split(".").at(-1));
export const isWithin = (id, outer) => `${id}.`.startsWith(`${outer}.`);
export const childrenOf = (one) => children.get(one.id) ?? [];
export const boxesOf = (id, boxes = model.face.boxes) => boxes.filter((box) => box.id === id);
export const chosenBox = (boxes) => boxesOf(view.id, boxes)[view.copy] ?? boxesOf(view.id, boxes)[0];
export const ownText = (one, key) => (one.values[key]?.owner === one.id ? one.values[key].text : "");
// False while another face is on its way, whose ids mean other things.
export const isCurrent = () => model.face?.subject === view.subject && model.face.side === view.side;
export const aim = () => ({ ...view, version: model.version, pixels: model.pixels });

// 0 in a row, 1 in a column, and null for what is placed freely.
export const flowOf = (one) => (one.is_face ? null : ({ row: 0, column: 1 }[parentOf(one).kind] ?? null));

function tell() {
  store("sessionStorage", STORE, view);
  for (const listener of listeners) listener();
}

export function choose(id, copy = 0) {
  flush();
  Object.assign(view, { id, copy });
  tell();
}

// One that is overtaken ends when the newest does. `selected` is an id in the tree that is yet to be read.
export function reload(selected) {
  toChoose = selected ?? toChoose;
  newest = readFace(++readings);
  return newest;
}

async function readFace(reading) {
  model.keys ??= await read("design/keys");
  const face = await read("design/face", aim);
  face.bitmap = await bitmapOf(face.picture);
  if (reading !== readings) return newest;
  if (toChoose) Object.assign(view, { id: toChoose, copy: 0 });
  toChoose = null;
  if (face.version !== model.version) model.epoch++;
  Object.assign(model, { face, version: face.version });
  elements = new Map(face.elements.map((one) => [one.id, one]));
  children = Map.groupBy(face.elements, (one) => parentOf(one)?.id);
  Object.assign(view, {
    subject: face.subject,
    side: face.side,
    card: face.card,
    id: elements.has(view.id) ? view.id : FACE,
  });
  tell();
}

// If it fails, the studio's own refresh says why.
export const reloadQuietly = (selected) => reload(selected).catch((refused) => refused.hint || reportError(refused));

// An `id` is of the face that is yet to be read.
export function look({ id, ...changes }) {
  flush();
  return inTurn(() => {
    Object.assign(view, changes);
    return reloadQuietly(id);
  });
}

export const bitmapOf = (png) =>
  createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))], { type: "image/png" }));

// Each command works on the tree that the one before it left.
export function inTurn(work) {
  turn = turn.then(work).catch(reportError);
  return turn;
}

export function noteSaved({ version, copied }) {
  if (version) model.version = version;
  if (copied) say(`Your game has its own copy of this design from here on: ${copied}`);
}

// `values` may be a function, which gives nothing if there is nothing to do when its turn comes.
export function edit(name, values = {}) {
  flush();
  return inTurn(async () => {
    const own = typeof values === "function" ? values() : values;
    if (!own) return null;
    const answer = await command(`design/${name}`, () => ({ ...aim(), ...own }));
    if (answer) noteSaved(answer);
    if (answer?.selected) model.trees++;
    await reloadQuietly(answer?.selected);
    return answer;
  });
}

// Runs one at a time, and skips to the newest of those that wait.
export function newestOnly(work) {
  let waiting = null;
  let isBusy = false;
  return async (...values) => {
    waiting = values;
    if (isBusy) return;
    isBusy = true;
    while (waiting) {
      const own = waiting;
      waiting = null;
      await work(...own).catch((refused) => refused.hint || reportError(refused));
    }
    isBusy = false;
  };
}
