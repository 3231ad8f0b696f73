// What buttons and keys do to the chosen element.

import { say } from "../../parts.js";
import { newGesture, undoOffer } from "../../saving.js";
import { MM } from "./geometry.js";
import { childrenOf, chosen, chosenBox, edit, flowOf, GROUPS, indexOf, model, parentOf } from "./model.js";
import { titleOf } from "./words.js";

// Presses of the arrow keys that follow each other this closely are undone as one.
const RUN_MS = 800;
let run = { time: -Infinity };
let unsent = [0, 0, 0, 0];

// The face itself can be neither moved nor taken away.
const onElement = (name, values = () => ({})) => edit(name, () => (chosen().is_face ? null : values(chosen())));

export async function remove() {
  const title = titleOf(chosen());
  if (await onElement("remove")) say(`Deleted “${title}”`, undoOffer());
}

export const duplicate = () =>
  onElement("duplicate", (one) => ({ by: flowOf(one) === null ? [2 * MM, 2 * MM, 0, 0] : [0, 0, 0, 0] }));

export const setFree = () => onElement("set_free");

export const shift = (way) =>
  onElement("move", (one) => {
    const [parent, index] = [parentOf(one), indexOf(one) + way];
    if (index < 0 || index >= childrenOf(parent).length) return null;
    return { into: parent.id, index: way > 0 ? index + 1 : index };
  });

// Out of its group, or into the group before it.
export const regrade = (way) =>
  onElement("move", (one) => {
    const parent = parentOf(one);
    if (way < 0) return parent.is_face ? null : { into: parentOf(parent).id, index: indexOf(parent) + 1 };
    const before = childrenOf(parent)[indexOf(one) - 1];
    return GROUPS.includes(before?.kind) ? { into: before.id, index: childrenOf(before).length } : null;
  });

// Along a row or column there is no moving, only changing places.
export function nudge(axis, way, { isLarge, resizes }) {
  const [one, box] = [chosen(), chosenBox()];
  if (one.is_face || !box) return;
  const { rtl } = model.face.boxes[box.parent];
  if (flowOf(one) === axis && !resizes) return shift(axis === 0 && rtl ? -way : way);
  const amount = way * (isLarge ? 5 : 0.5) * MM;
  if (resizes) unsent[axis + 2] += amount;
  if (!resizes) unsent[axis] += amount;
  else if (box.is_centred[axis]) unsent[axis] -= amount / 2;
  else if (axis === 0 && rtl) unsent[axis] -= amount;
  const isRun = performance.now() - run.time < RUN_MS && run.id === one.id && run.resizes === resizes;
  run = { time: performance.now(), id: one.id, resizes, gesture: isRun ? run.gesture : newGesture() };
  const { gesture, id } = run;
  edit("drag", () => {
    const by = unsent;
    unsent = [0, 0, 0, 0];
    return by.some(Boolean) ? { id, by, gesture } : null;
  });
}
