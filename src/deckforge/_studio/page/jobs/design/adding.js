// The buttons that add an element, and what a new one can show.

import { element, icon } from "/page/dom.js";
import { acceptDrops, button, dialog, labelled, popOver } from "../../parts.js";
import { pictureChooser, roam } from "../../pictures.js";
import { write } from "../../saving.js";
import { addFiles } from "../../stock.js";
import { askForField } from "../cards/dialogs.js";
import { askForPictureField, deckInView, placeField, placeInDesign } from "./fields.js";
import { aim, chosen, edit, flowOf, GROUPS, model, noteSaved, reloadQuietly } from "./model.js";
import { ARRANGED, CODES, fieldName, KINDS, titleOf } from "./words.js";

const CODE_INPUTS = { qr: ["Leads to", "such as https://example.com/rules"], ean: ["Number", "its 13 digits"] };

// What a text, picture or code could show, as [value, label].
export function sourcesFor(one, kind) {
  const suits = ({ type }) => (kind === "image" ? type === "image" : ["text", "markdown", "number"].includes(type));
  const names = one.fields.filter((field) => suits(field) && !field.is_list).map(({ name }) => name);
  if (kind === "text") {
    names.push("game.title", ...(model.face.is_deck ? ["card.number"] : []), ...Object.keys(model.face.strings));
  }
  const label = (name) => (model.face.strings[name] ? `“${fieldName(name)}”` : fieldName(name));
  return names.map((name) => [`{{ ${name} }}`, label(name)]).filter(([value]) => value !== one.string);
}

function whereItGoes(one) {
  if (one.is_face) return "It goes on top, to drag anywhere.";
  if (GROUPS.includes(one.kind)) return `It goes into the chosen ${KINDS[one.kind].toLowerCase()}.`;
  return `It goes ${flowOf(one) === null ? "in a layer over" : "after"} “${titleOf(one)}”.`;
}

// Each entry is [sign, label, act], or false.
function menu(anchor, entries, ...more) {
  const entry = ([sign, label, act]) => {
    const made = element("button", { type: "button" }, icon(sign), element("bdi", {}, label));
    made.addEventListener("click", () => {
      sheet.hidePopover();
      act();
    });
    return made;
  };
  const choices = entries.filter(Boolean).map(entry);
  const list = choices.length ? [roam(element("div", { class: "choices" }, ...choices))] : [];
  const note = element("p", { class: "menu-note" }, whereItGoes(chosen()));
  const sheet = popOver(anchor, anchor.ariaLabel, note, ...list, ...more);
  sheet.classList.add("design-menu");
  return sheet;
}

// No code has a stand-in that could be printed by mistake.
function askForCode(kind, onAdded) {
  const [label, placeholder] = CODE_INPUTS[kind];
  const input = element("input", { class: "box-input", required: "", placeholder });
  const made = dialog(`Add a ${kind === "qr" ? "QR code" : "barcode"}`, [labelled(label, input)], "Add", async () => {
    const answer = await write("design/add", { ...aim(), kind, content: input.value.trim() });
    noteSaved(answer);
    await reloadQuietly(answer.selected);
    made.addEventListener("close", () => onAdded(false));
  });
}

// `onAdded(isToType)` moves the keyboard on.
export function addButtons(board, onAdded) {
  const add = async (kind, content, { isToType, gesture } = {}) =>
    (await edit("add", { kind, content, gesture })) && onAdded(isToType);
  const addNewField = () => askForField(deckInView(), (field) => placeInDesign(deckInView(), field));
  const addOwnPictures = () =>
    askForPictureField(deckInView(), (field, gesture) => placeField(deckInView(), field, gesture));

  const text = (anchor) =>
    menu(anchor, [
      ["plus", "Words of my own", () => add("text", "Your words", { isToType: true })],
      model.face.is_deck && ["plus", "A new field…", addNewField],
      ...sourcesFor(chosen(), "text").map(([value, label]) => ["kind-text", label, () => add("text", value)]),
    ]);
  const picture = async (anchor) => {
    const onChoose = ({ name }) => {
      sheet.hidePopover();
      add("image", name);
    };
    const entries = sourcesFor(chosen(), "image").map(([value, label]) => [
      "picture",
      `Each card’s ${label.toLowerCase()}`,
      () => add("image", value),
    ]);
    entries.push(model.face.is_deck && ["plus", "A different one on each card…", addOwnPictures]);
    const sheet = menu(anchor, entries, await pictureChooser({ onChoose }));
  };
  const groups = GROUPS.map((kind) => [`kind-${kind}`, ARRANGED[kind], () => add(kind)]);
  const codes = CODES.map((kind) => ["kind-code", `${KINDS[kind]}…`, () => askForCode(kind, onAdded)]);
  const offers = [
    ["Text", "Add text", "kind-text", text],
    ["Picture", "Add a picture", "picture", picture],
    ["Box", "Add a box", "kind-box", () => add("box")],
    ["Group", "Add a group", "kind-stack", (anchor) => menu(anchor, groups)],
    ["Code", "Add a code to scan", "kind-code", (anchor) => menu(anchor, codes)],
  ];
  acceptDrops(board, async (files) => {
    for (const { name, kind } of await addFiles(files)) if (kind === "picture") await add("image", name);
  });
  return offers.map(([label, title, sign, act]) => {
    const made = button(label, () => act(made), { sign, kind: "plain", title });
    made.ariaLabel = title;
    return made;
  });
}
