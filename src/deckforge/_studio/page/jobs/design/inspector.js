// The chosen element's settings, made from the layout's key tables, and where each value comes from.

import { element, fill, icon } from "/page/dom.js";
import { languageName } from "/page/words.js";
import { edition } from "../../ask.js";
import { nameOf } from "../../inputs.js";
import { button, select, sentence } from "../../parts.js";
import { board } from "./canvas.js";
import { duplicate, remove, setFree, shift } from "./commands.js";
import { controlFor } from "./controls.js";
import {
  aim,
  childrenOf,
  choose,
  chosen,
  edit,
  elementOf,
  FACE,
  flowOf,
  GROUPS,
  indexOf,
  model,
  onChange,
  parentOf,
  view,
} from "./model.js";
import { Setting } from "./setting.js";
import {
  ARRANGED,
  CODES,
  holdsText,
  kindOf,
  SECTIONS,
  signOf,
  subjectName,
  titleOf,
  USUAL,
  USUAL_CARD,
} from "./words.js";

const PLACING = ["x", "y", "width", "height", "min_width", "min_height"];
const BY_TABLE = { content: "Content", structure: "Which cards", text: "Text", box: "Look", card: "Card" };

const head = element("div", { class: "inspector-head" });
const body = element("div", { class: "inspector-body" });
export const inspector = element("section", { class: "inspector", "aria-label": "Settings" }, head, body);
const changesStyle = element("input", { type: "checkbox" });
const opened = new Set();
let drawnFor = "";
let scrolledFor = "";
let rows = [];

// Every key of the tables, in its section.
function allKeys() {
  const named = Object.entries(SECTIONS).flatMap(([section, { usual, more }]) => {
    const table = model.keys[section === "Card" ? "card" : "element"];
    return Object.entries({ ...usual, ...more })
      .filter(([name]) => name in table)
      .map(([name, label]) => ({ ...table[name], name, label, section, isUsual: name in usual }));
  });
  const others = Object.values(model.keys)
    .flatMap(Object.entries)
    .filter(([name, { table }]) => !named.some((key) => key.name === name && key.table === table))
    .map(([name, key]) => ({
      ...key,
      name,
      label: nameOf(name),
      section: BY_TABLE[key.table],
      isUsual: key.table === "content",
    }));
  return [...named, ...others].map((key) => ({ ...key, usual: (key.table === "card" ? USUAL_CARD : USUAL)[key.name] }));
}

// Whether the key can do anything on this element.
function acts({ name, table }, one) {
  if (table === "card") return one.id === FACE && model.face.is_deck;
  if (table === "content") return name === one.kind;
  if (PLACING.includes(name)) return !one.is_face && name !== ["x", "y"][flowOf(one)];
  if (["when", "repeat", "as"].includes(name)) return !one.is_face;
  if (CODES.includes(one.kind) && name === "recolor") return false;
  if (["radius", "shape"].includes(name)) return one.id !== FACE;
  if (["gap", "pack"].includes(name)) return ["row", "column"].includes(one.kind);
  if (["fit", "focus", "flip"].includes(name)) return one.kind === "image";
  if (name === "clip") return GROUPS.includes(one.kind);
  return table !== "text" || ["color", "recolor", "decorative", "direction"].includes(name) || holdsText(one);
}

function givenOf(key, one) {
  if (key.table !== "card") return one.values[key.name];
  return key.name in model.face.card_values ? { text: model.face.card_values[key.name], owner: one.id } : undefined;
}

function rowFor(key) {
  const { id, subject, side } = view;
  let epoch = model.epoch;
  let style = "";
  const styleToChange = () => (changesStyle.checked ? style : "");
  const setting = new Setting({
    label: key.label,
    route: "design/set_value",
    make: (text, set) => controlFor(key, text, elementOf(id), set),
    values: () => ({
      ...aim(),
      id,
      subject,
      side,
      style: styleToChange(),
      key: key.name,
      label: `“${key.label}”`,
      of_card: key.table === "card",
      ...(epoch !== model.epoch && { version: "" }),
    }),
    rebase: () => {
      epoch = model.epoch;
    },
    // An emptied value may uncover that of a style.
    onSaved: ({ text }) => text || queueMicrotask(() => setting.redraw()),
  });
  const clear = button(`Clear “${key.label}”`, () => setting.set("", true), {
    sign: "close",
    isSquare: true,
  });
  const origin = element("div", { class: "origin" });
  setting.element.firstChild.title = sentence(key.description);
  setting.element.dataset.key = key.table === "card" ? `card-${key.name}` : key.name;
  setting.element.lastChild.before(clear, origin);

  const originOf = (given, one) => {
    const source = model.face.source_language;
    if (key.name === "text" && one.string && edition().language !== source) {
      return [`In ${languageName(source)}. Other languages are under Translate`];
    }
    if (given?.owner !== one.id) {
      const owner = given && elementOf(given.owner);
      return owner
        ? ["From ", link(titleOf(owner), () => choose(owner.id)), given.style && `, by its style “${given.style}”`]
        : [];
    }
    if (!given.style) return given.text.includes("{{") && key.table !== "content" ? ["Worked out for each card"] : [];
    return [`From the shared style “${given.style}”`];
  };
  const show = (one) => {
    const given = givenOf(key, one);
    style = given?.owner === one.id ? given.style : "";
    setting.show(given?.text ?? "");
    clear.hidden = !(given?.owner === one.id && !given.style) || key.table === "content";
    setting.element.classList.toggle("is-unset", !given);
    fill(origin, [given?.owner, given?.style, given?.text.includes("{{"), edition()], () => originOf(given, one));
  };
  return { element: setting.element, show, retire: () => setting.retire() };
}

function link(label, onClick) {
  const made = element("button", { type: "button", class: "link" }, label);
  made.addEventListener("click", onClick);
  return made;
}

function arrangement(one) {
  const list = select(Object.entries(ARRANGED), one.kind);
  list.ariaLabel = "Arranged";
  list.addEventListener("change", () => edit("regroup", { kind: list.value }));
  return element("div", { class: "setting" }, element("span", { class: "name" }, "Arranged"), list);
}

function sectionFor(title, keys, one) {
  // Only a text is asked at once about its letters; a group passes them down.
  const isUsual = (key) =>
    key.isUsual && (title !== "Text" || one.kind === "text" || (key.name === "color" && one.kind === "image"));
  const isShown = (key) => isUsual(key) || givenOf(key, one)?.owner === one.id;
  const made = (own) => own.map((key) => rows[rows.push(rowFor(key)) - 1].element);
  const [first, rest] = [keys.filter(isShown), keys.filter((key) => !isShown(key))];
  const lead = title === "Content" && GROUPS.includes(one.kind) ? [arrangement(one)] : [];
  if (!lead.length && !first.length && (title === "Text" ? !holdsText(one) : !rest.length)) return null;
  const more = element("details", {}, element("summary", {}, "More", icon("down")), ...made(rest));
  more.open = opened.has(title);
  more.addEventListener("toggle", () => opened[more.open ? "add" : "delete"](title));
  const heading = title === "Text" && one.kind !== "text" ? (holdsText(one) ? "Text inside" : "Ink") : title;
  return element(
    "section",
    { "aria-label": heading },
    element("h3", {}, heading),
    ...lead,
    ...made(first),
    rest.length > 0 && more,
  );
}

function headFor(one) {
  const title = element("h2", { title: kindOf(one) }, icon(signOf(one)), element("bdi", {}, titleOf(one)));
  if (one.is_face) return [title];
  const isFree = flowOf(one) === null;
  const [back, forth] = isFree ? ["Send backward", "Bring forward"] : ["Move earlier", "Move later"];
  const tools = [
    [back, "raise", () => shift(-1), indexOf(one) === 0],
    [forth, "lower", () => shift(1), indexOf(one) === childrenOf(parentOf(one)).length - 1],
    ["Duplicate", "copy", duplicate],
    ["Delete", "bin", remove],
  ].map(([label, sign, act, isIdle]) =>
    Object.assign(button(label, act, { sign, isSquare: true }), { ariaDisabled: Boolean(isIdle) }),
  );
  const free = button("Place freely", () => setFree().then(() => board.focus()), {
    sign: "free",
    title: "Take it out of the flow, to drag it anywhere",
  });
  return [
    title,
    element("div", { class: "element-tools" }, !isFree && free, element("span", { class: "spacer" }), ...tools),
  ];
}

function noteOn(one) {
  const { name, owner, others } = model.face.files[one.file];
  const notes = [
    owner === "deckforge" && "This design comes with deckforge. Your first change makes a copy of it for your game.",
    owner === "project" && "This design lies outside the game’s folder, so other games may share it.",
    one.file !== elementOf(FACE).file && `This belongs to “${name}”. A change shows wherever that is used.`,
    one.uses > 1 && `The design has this in ${one.uses} places, which change together.`,
    others.length > 0 && `Shared with: ${others.map(subjectName).join(", ")}.`,
  ].filter(Boolean);
  return notes.length > 0 && element("p", { class: "design-note" }, notes.join(" "));
}

function styleNoteOn(one) {
  const names = new Set(Object.values(one.values).flatMap(({ owner, style }) => (owner === one.id && style) || []));
  if (!names.size) return null;
  const { styles } = model.face.files[one.file];
  const named = [...names].map(
    (name) => `“${name}”${styles[name] > 1 ? `, which ${styles[name]} elements share` : ""}`,
  );
  const choice = element("label", { class: "toggle" }, changesStyle, "Change the style, not only this element");
  return element("div", { class: "design-note" }, `It has the style ${named.join(" and ")}.`, choice);
}

function keepingFocus(parent, redraw) {
  const label = parent.contains(document.activeElement) && document.activeElement.ariaLabel;
  redraw();
  if (label && !parent.contains(document.activeElement))
    parent.querySelector(`[aria-label="${CSS.escape(label)}"]`)?.focus();
}

function show() {
  const one = chosen();
  const siblings = one.is_face ? 0 : childrenOf(parentOf(one)).length;
  keepingFocus(head, () => fill(head, [one.id, titleOf(one), one.kind, flowOf(one), siblings], () => headFor(one)));
  const place = JSON.stringify([view.subject, view.side, one.id]);
  if (place !== scrolledFor) [scrolledFor, body.scrollTop, changesStyle.checked] = [place, 0, false];
  const shape = JSON.stringify([place, one.kind, one.fields, flowOf(one), model.epoch, model.trees]);
  if (shape !== drawnFor) {
    // What does nothing here is shown all the same if it is set, so that it can be cleared.
    const isOwn = ({ name }) => one.values[name]?.owner === one.id && !one.values[name].style;
    const keys = allKeys().filter((key) => acts(key, one) || (key.table !== "card" && isOwn(key)));
    const titles = new Set([
      ...(one.id === FACE ? ["Card"] : []),
      "Content",
      ...(one.kind === "text" ? ["Text"] : []),
      "Size and place",
      "Look",
      ...Object.keys(SECTIONS),
    ]);
    for (const row of rows) row.retire();
    [drawnFor, rows] = [shape, []];
    keepingFocus(body, () => {
      const sections = [...titles].map((title) =>
        sectionFor(
          title,
          keys.filter(({ section }) => section === title),
          one,
        ),
      );
      body.replaceChildren(element("div"), ...sections.filter(Boolean));
      for (const row of rows) row.show(one);
    });
  }
  fill(body.firstChild, [model.face.files[one.file], one.values.style, one.uses], () => [
    noteOn(one),
    styleNoteOn(one),
  ]);
  for (const row of rows) row.show(one);
}

export function focusContent() {
  const own = body.querySelector("textarea.own-content:not([hidden])");
  (own ?? body.querySelector("input, select, button"))?.focus();
  own?.select();
}

onChange(show);
