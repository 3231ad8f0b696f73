// The control that suits a key. `set(text, isFinal)` hears each value: one that is still being typed is not final.

import { element } from "/page/dom.js";
import { cssColor, inputFor, nameOf, swatch } from "../../inputs.js";
import { popOver, select } from "../../parts.js";
import { stock } from "../../stock.js";
import { sourcesFor } from "./adding.js";
import { askForPictureField, deckInView } from "./fields.js";
import { edit, model, reloadQuietly } from "./model.js";
import { boundName, CHOICES, fieldName, inPlainWords } from "./words.js";

const COLORS = ["background", "color", "pattern_color", "recolor"];
const LINES = ["border", "outline"];
const LISTED = ["weight", "shape", "pattern"];
const CARD_CHOICES = {
  size: ["poker", "bridge", "tarot", "mini", "square"],
  orientation: ["portrait", "landscape"],
  cut: ["circle", "hexagon", "triangle", "rounded 3mm"],
};
const OTHER = "\0";
const NEW_FIELD = "\0field";
const STEPS = { mm: 0.5, pt: 0.5, cm: 0.05, in: 0.02, "%": 1, em: 0.01, fr: 0.1 };
let lists = 0;

// `key` is { name, label, usual, table, choices, examples }.
export function controlFor(key, text, one, set) {
  const { name, table } = key;
  const named = (values) => values.map((value) => [value, CHOICES[value] ?? nameOf(value)]);
  const fields = (suits) => one.fields.filter(suits).map((field) => field.name);
  if (table === "card")
    return name in CARD_CHOICES ? choice(key, text, named(CARD_CHOICES[name]), set, true) : typed(key, text, set);
  if (table === "content" && name !== "layout") return content(key, text, one, set);
  if (COLORS.includes(name))
    return color(
      key,
      text,
      set,
      fields(({ type, is_list }) => type === "color" && !is_list),
    );
  if (LINES.includes(name) && !text.includes("{{")) return line(key, text, set);
  if (name === "font") return font(key, text, set);
  if (name === "when") return choice(key, text, one.fields.flatMap(conditions), set, true);
  if (name === "repeat" && one.is_listed) return element("p", { class: "fixed" }, "A list in the layout’s file");
  if (name === "repeat") {
    const counted = fields(({ type, is_list }) => is_list || type === "number");
    return choice(
      key,
      text,
      counted.map((field) => [field, fieldName(field)]),
      set,
      true,
    );
  }
  if (name === "style") return choice(key, text, named(Object.keys(model.face.files[one.file].styles)), set, true);
  if (key.choices.length) return choice(key, text, named(key.choices), set);
  if (LISTED.includes(name)) return choice(key, text, named(key.examples.filter((one) => one !== "normal")), set, true);
  return typed(key, text, set);
}

function conditions({ name, type, is_optional }) {
  const field = fieldName(name).toLowerCase();
  if (type !== "boolean" && !is_optional) return [];
  const [has, lacks] = type === "number" ? [`${name} is given`, `${name} is not given`] : [name, `not ${name}`];
  const words =
    type === "boolean" ? [`If ${field}`, `Unless ${field}`] : [`If it has ${field}`, `If it has no ${field}`];
  return [has, lacks].map((value, index) => [value, words[index]]);
}

export function typed({ label, usual = "", examples = [] }, text, set) {
  const input = element("input", { class: "box-input", "aria-label": label, placeholder: usual, spellcheck: "false" });
  input.value = text;
  input.classList.toggle("is-formula", text.includes("{{"));
  input.addEventListener("input", () => set(input.value, false));
  input.addEventListener("change", () => set(input.value, true));
  input.addEventListener("keydown", (event) => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const [, lead, number, unit] = input.value.match(/^([a-z]+ )?(-?[\d.]+) ?([a-z%]*)$/) ?? [];
    if (!way || !number) return;
    event.preventDefault();
    const step = (STEPS[unit] ?? (number.includes(".") ? 0.05 : 1)) * (event.shiftKey ? 10 : 1);
    input.value = `${lead ?? ""}${+(Number(number) + way * step).toFixed(3)}${unit}`;
    set(input.value, false);
  });
  if (!examples.length) return input;
  const list = element(
    "datalist",
    { id: `examples-${++lists}` },
    ...examples.map((value) => element("option", { value })),
  );
  input.setAttribute("list", list.id);
  return element("div", {}, input, list);
}

// With `takesOthers`, or for a value that is not among the choices, there is a box to type in below.
function choice(key, text, choices, set, takesOthers = false) {
  const isOther = Boolean(text) && !choices.some(([value]) => value === text);
  const other = takesOthers || isOther ? [[OTHER, text.includes("{{") ? "A formula…" : "Other…"]] : [];
  const list = select([["", key.usual ?? "None"], ...choices, ...other], isOther ? OTHER : text);
  const box = typed({ label: `${key.label}, typed` }, text, set);
  list.ariaLabel = key.label;
  box.hidden = !isOther;
  list.addEventListener("change", () => {
    box.hidden = list.value !== OTHER;
    if (box.hidden) set(list.value, true);
    else box.focus();
  });
  return element("div", { class: "pair" }, list, box);
}

function font(key, text, set) {
  const named = Object.entries(model.face.fonts).map(([name, family]) => [name, `${nameOf(name)} (${family})`]);
  const own = text && !text.includes("{{") && !(text in model.face.fonts) ? [[text, text]] : [];
  const made = choice(key, text, [...named, ...own], set, true);
  stock().then(({ fonts }) => {
    const families = fonts.map(({ family }) => family).filter((family) => family !== text);
    made.firstChild.lastChild.before(...families.map((family) => element("option", { value: family }, family)));
  }, reportError);
  return made;
}

const palette = () => Object.fromEntries(Object.entries(model.face.colors).map(([name, { hex }]) => [name, hex]));

function color({ name, label, usual = "None" }, text, set, fields = []) {
  const opener = element("button", { type: "button", class: "box-input color-opener", "aria-haspopup": "dialog" });
  let now = text;
  const show = () => {
    const bound = boundName(now);
    let words = bound ? `Each card’s ${fieldName(bound).toLowerCase()}` : nameOf(now) || usual;
    if (!bound && /gradient|\{\{/.test(now)) words = now.includes("gradient") ? "A gradient" : "Differs by card";
    const chip = swatch(cssColor(now || (name === "color" ? "ink" : ""), palette()));
    chip.classList.toggle("is-varied", Boolean(now) && !chip.style.background);
    opener.classList.toggle("is-unset", !now);
    opener.ariaLabel = `${label}: ${words}`;
    opener.replaceChildren(chip, element("bdi", {}, words));
  };
  opener.addEventListener("click", () => {
    const take = (value, isChosen) => {
      now = value;
      show();
      set(value, Boolean(isChosen));
      if (isChosen) sheet.hidePopover();
    };
    const fromCard = (field) => {
      const made = element("button", { type: "button" }, `Each card’s ${fieldName(field).toLowerCase()}`);
      made.addEventListener("click", () => take(`{{ ${field} }}`, true));
      return made;
    };
    const input = inputFor({ name, type: "color" }, now, take, { label: `${label}, typed` });
    input.firstChild.firstChild.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      take(event.target.value, true);
    });
    const sheet = popOver(opener, label, input, element("div", { class: "choices" }, ...fields.map(fromCard)));
    sheet.classList.add("design-colors");
  });
  show();
  return element("div", {}, opener);
}

function line(key, text, set) {
  const [, width = "", dash = "", paint = ""] =
    text.match(/^([\d.]+ ?[a-z]{2})\s+(?:(solid|dashed|dotted)\s+)?(.*)$/) ?? [];
  if (text && text !== "none" && !width) return typed(key, text, set);
  const now = { width, dash, paint };
  const part = (name) => (value, isFinal) => {
    now[name] = value;
    if (name !== "width" && !now.width) now.width = box.value = "1pt";
    set(now.width && [now.width, now.dash, now.paint || "ink"].filter(Boolean).join(" "), isFinal);
  };
  const box = typed({ label: `${key.label} width`, usual: "None" }, width, part("width"));
  const paints = color({ name: "color", label: `${key.label} colour`, usual: "Ink" }, paint, part("paint"));
  return element("div", { class: "line-control" }, box, paints);
}

// Either a field of the card, or the same for every card.
function content(key, text, one, set) {
  const isPicture = key.name === "image";
  const sources = sourcesFor(one, key.name);
  const bound = sources.find(([value]) => boundName(value) === boundName(text));
  const isFormula = !bound && text.includes("{{");
  let own = model.face.is_deck ? "The same on every card" : "As given below";
  if (key.name === "text") own = "Words of my own";
  if (isFormula) own = `A mix: ${inPlainWords(text)}`;
  const fresh = isPicture && model.face.is_deck ? [[NEW_FIELD, "A different one on each card…"]] : [];
  const list = select([...sources, [OTHER, own], ...fresh], bound?.[0] ?? OTHER);
  let box = typed({ label: "Picture’s name" }, text, set);
  if (isPicture && !isFormula) {
    box = inputFor({ name: "picture", type: "image" }, bound ? "" : text, (value) => set(value, true));
  } else if (!isPicture) {
    box = inputFor({ name: "words", type: "text" }, bound ? "" : text, (value) => set(value, false));
    box.addEventListener("change", () => set(box.value, true));
    box.classList.toggle("is-formula", isFormula);
  }
  box.classList.add("own-content");
  box.hidden = Boolean(bound);
  list.ariaLabel = key.label;
  list.addEventListener("change", () => {
    if (list.value === NEW_FIELD) {
      list.value = bound?.[0] ?? OTHER;
      return askForPictureField(deckInView(), async (field, gesture) => {
        await reloadQuietly();
        await edit("set_value", { key: "image", value: `{{ ${field} }}`, label: "“Shows”", gesture });
      });
    }
    box.hidden = list.value !== OTHER;
    if (box.hidden) set(list.value, true);
    else (box.querySelector("button") ?? box).focus();
  });
  return element("div", { class: "pair" }, list, box);
}
