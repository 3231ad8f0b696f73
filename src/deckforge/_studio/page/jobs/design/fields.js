// Gives a card's fields a place on it. Cards and Art lead here too.

import { element, fill } from "/page/dom.js";
import { nameOf } from "../../inputs.js";
import { button, dialog, labelled, say } from "../../parts.js";
import { newGesture, write } from "../../saving.js";
import { openJob } from "../../studio.js";
import { edit, elementOf, FACE, look, model, onChange, view } from "./model.js";

export const unplaced = element("div", { class: "unplaced", role: "group", "aria-label": "Not on the card" });
export const deckInView = () => view.subject.replace("deck:", "");

// Does nothing if the field has its place, or cannot be printed.
export async function placeField(deck, field, gesture) {
  await look({ ...(deck !== deckInView() && { subject: `deck:${deck}`, card: 0 }), side: "front", id: FACE });
  return model.face?.unplaced.includes(field) && edit("show_field", { field, gesture });
}

export async function placeInDesign(deck, field) {
  openJob("design");
  if (!(await placeField(deck, field)))
    say(`Choose an element, and pick “${nameOf(field)}” under Shown, Fill or Colour.`);
}

// `onAdded(field, gesture)` puts it to use, and all is undone as one.
export function askForPictureField(deck, onAdded) {
  const fields = deck === deckInView() ? (elementOf(FACE)?.fields ?? []) : [];
  const others = fields.filter((field) => field.name.startsWith("picture")).length;
  const value = others ? `Picture ${others + 1}` : "Picture";
  const name = element("input", { class: "box-input", required: "", dir: "auto", maxlength: 60, value });
  const about = element("p", {}, "The deck gets a new field, in which each card names a picture of its own.");
  dialog("A picture for each card", [about, labelled("The field’s name", name)], "Add it", async () => {
    const gesture = newGesture();
    const { field } = await write("cards/add_field", { deck, name: name.value, kind: "image", gesture });
    await onAdded(field, gesture);
  });
}

onChange(() => {
  const fields = view.side === "front" ? model.face.unplaced : [];
  const offer = (field) =>
    button(nameOf(field), () => edit("show_field", { field }), { sign: "plus", title: "Put it on the card" });
  unplaced.hidden = !fields.length;
  fill(unplaced, fields, () => [element("p", { class: "menu-note" }, "Not on the card yet"), ...fields.map(offer)]);
});
