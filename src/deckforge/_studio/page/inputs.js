// An input that suits a field: { name, type, one_of, length, parts, optional }, as a layout declares it.
// Values are texts; a list's is an array, and that of a field with parts an object.

import { element, icon } from "/page/dom.js";
import { capitalised } from "/page/words.js";
import { markdownTools } from "./markdown.js";
import { button, popOver, select } from "./parts.js";
import { pictureChooser, roam } from "./pictures.js";
import { findPicture, stock, thumbnail, withoutAffixes } from "./stock.js";

export const nameOf = (name) => capitalised(name.replaceAll("_", " "));
export const isTrue = (value) => /^(true|yes)$/i.test(value);

// Gives an element. `onChange` hears each new value; `isChosen` is true when it was picked, and not typed.
// Options: `label`, `language`, and `isOpen` to show a field's choices at once, not behind a button.
export function inputFor(field, value, onChange, options = {}) {
  const settled = { label: nameOf(field.name), ...options };
  if (field.length) return listInput(field, Array.isArray(value) ? value : [], onChange, settled);
  if (field.parts) return partsInput(field, typeof value === "object" ? value : {}, onChange, settled);
  const kinds = { markdown: markdownInput, color: colorInput, image: pictureInput, boolean: choiceInput };
  const make = field.one_of ? choiceInput : (kinds[field.type] ?? textInput);
  return make(field, typeof value === "string" ? value : "", onChange, settled);
}

export function blankValue(field) {
  if (field.length) return Array.from({ length: field.length[0] }, () => blankValue({ ...field, length: null }));
  return field.parts ? Object.fromEntries(field.parts.map((part) => [part.name, blankValue(part)])) : "";
}

// All the words in a value, on one line.
export function wordsOf(value) {
  if (typeof value === "string") return value;
  return Object.values(value ?? {})
    .map(wordsOf)
    .filter(Boolean)
    .join(Array.isArray(value) ? " · " : " ");
}

function textInput(field, value, onChange, { label, language = "" }) {
  const area = element("textarea", { class: "box-input", rows: 1, dir: "auto", "aria-label": label, lang: language });
  area.value = value;
  area.spellcheck = ["text", "markdown"].includes(field.type ?? "text");
  if (field.type === "number") area.inputMode = "decimal";
  if (typeof field.default === "string") area.placeholder = field.default;
  area.addEventListener("input", () => onChange(area.value));
  return area;
}

function markdownInput(field, value, onChange, options) {
  const area = textInput(field, value, onChange, options);
  return element("div", { class: "markdown-input" }, area, markdownTools(area));
}

function choiceInput(field, value, onChange, { label, isOpen }) {
  const isSwitch = !field.one_of;
  const choices = isSwitch
    ? [
        ["true", "Yes"],
        ["false", "No"],
      ]
    : field.one_of.map((one) => [one, field.words?.[one] ?? one]);
  const chosen = isSwitch && value ? String(isTrue(value)) : value;
  if (field.optional || (!isOpen && !value))
    choices.unshift(["", field.words?.[""] ?? (field.default ? `Usual (${field.default})` : "None")]);
  if (chosen && !choices.some(([one]) => one === chosen) && !isOpen) choices.push([chosen, chosen]);
  if (!isOpen) {
    const made = select(choices, chosen);
    made.ariaLabel = label;
    made.addEventListener("change", () => onChange(made.value, true));
    return made;
  }
  const choice = ([one, text]) => {
    const made = element("button", { type: "button" }, icon("tick"), element("bdi", {}, text));
    made.ariaPressed = one === chosen;
    made.addEventListener("click", () => onChange(one, true));
    return made;
  };
  return roam(element("div", { class: "choices", role: "group", "aria-label": label }, ...choices.map(choice)));
}

// What a colour's text looks like, or nothing if it is none: a hex code, a theme's name, or a name and a tint.
export function cssColor(value, colors) {
  const [, base, tint] = value.trim().match(/^(\S+)(?:\s+([\d.]+%))?$/) ?? [];
  const plain = Object.hasOwn(colors, base) ? colors[base] : base;
  const color = tint ? `color-mix(in srgb, ${plain} ${tint}, white)` : plain;
  return color && CSS.supports("color", color) ? color : "";
}

export function swatch(color) {
  const made = element("span", { class: "swatch" });
  made.style.background = color;
  return made;
}

function colorInput(field, value, onChange, { label }) {
  const text = element("input", {
    class: "box-input",
    "aria-label": label,
    spellcheck: "false",
    placeholder: field.default ?? "#RRGGBB",
  });
  const wheel = element("input", { type: "color", "aria-label": `${label}: any colour`, title: "Any colour" });
  const named = roam(element("div", { class: "swatches", role: "group", "aria-label": "The theme’s colours" }));
  let colors = {};
  const show = () => {
    const color = cssColor(text.value, colors);
    if (/^#[\da-f]{6}/i.test(color)) wheel.value = color.slice(0, 7);
    for (const one of named.children) one.ariaPressed = one.title === text.value;
  };
  const set = (color, isChosen) => {
    text.value = color;
    show();
    onChange(color, isChosen);
  };
  text.value = value;
  text.addEventListener("input", () => set(text.value));
  wheel.addEventListener("input", () => set(wheel.value.toUpperCase()));
  stock().then((found) => {
    colors = found.colors;
    for (const [name, color] of Object.entries(colors)) {
      const made = element("button", { type: "button", title: name, "aria-label": name }, swatch(color));
      made.addEventListener("click", () => set(name, true));
      named.append(made);
    }
    show();
  }, reportError);
  return element("div", { class: "color-input" }, element("div", { class: "line" }, text, wheel), named);
}

function pictureInput(field, value, onChange, { label, isOpen }) {
  const made = element("div", { class: "picture-input" });
  const chooser = async (onChoose) => {
    const { affixes } = field;
    const shortName = affixes?.some(Boolean) ? (picture) => withoutAffixes(picture, affixes) : undefined;
    const sheet = await pictureChooser({
      chosen: value && (affixes?.join(value) ?? value),
      isOffered: shortName,
      nameOf: shortName,
      onChoose: ({ name }) => onChoose(name),
    });
    if (field.optional && value) sheet.append(button("No picture", () => onChoose(""), { sign: "close" }));
    return sheet;
  };
  if (isOpen) {
    made.tabIndex = -1;
    chooser((name) => onChange(name, true)).then((sheet) => {
      made.append(sheet);
      if (document.activeElement === made) sheet.querySelector("input").focus();
    }, reportError);
    return made;
  }
  const opener = element("button", { type: "button", class: "box-input", "aria-haspopup": "dialog" });
  const show = async () => {
    opener.ariaLabel = `${label}: ${value || "none"}`;
    const picture = value && findPicture((await stock()).pictures, value, field.affixes);
    opener.replaceChildren(
      picture ? thumbnail(picture) : icon("picture"),
      element("bdi", {}, value || "Choose a picture"),
    );
  };
  opener.addEventListener("click", async () => {
    const choose = (name) => {
      sheet.hidePopover();
      value = name;
      show();
      onChange(name, true);
    };
    const sheet = popOver(opener, label, await chooser(choose));
  });
  show().catch(reportError);
  made.append(opener);
  return made;
}

function partsInput(field, value, onChange, { language }) {
  let now = value;
  const row = (part) => {
    const key = Object.keys(value).find((name) => name.toLowerCase() === part.name.toLowerCase()) ?? part.name;
    const set = (changed) => {
      now = { ...now, [key]: changed };
      if (part.optional && !wordsOf(changed)) delete now[key];
      onChange(now);
    };
    const input = inputFor({ ...part, default: field.default?.[part.name] ?? part.default }, value[key] ?? "", set, {
      language,
    });
    input.dataset.step = part.name;
    return [element("span", { class: "part-name", title: part.description ?? "" }, nameOf(part.name)), input];
  };
  return element("div", { class: "parts-input" }, ...field.parts.flatMap(row));
}

function listInput(field, value, onChange, { label, language }) {
  const [least, most] = field.length;
  const one = { ...field, length: null, optional: false, default: null };
  const made = element("div", { class: "list-input", role: "group", "aria-label": label });
  const required = (entry) =>
    one.parts
      ? Object.fromEntries(one.parts.filter((part) => !part.optional).map(({ name }) => [name, entry[name]]))
      : entry;
  const blank = () => required(blankValue(one));
  let entries = [...value, ...Array.from({ length: Math.max(least - value.length, 0) }, blank)];
  const rearrange = (changed, focused) => {
    entries = changed;
    draw();
    onChange(entries);
    const row = made.children[Math.min(focused, entries.length - 1)] ?? made;
    row.querySelector("textarea, input, select, button")?.focus();
  };
  const row = (entry, index) => {
    const set = (changed) => {
      entries = entries.with(index, changed);
      onChange(entries);
    };
    const swap = (other) => rearrange(entries.with(index, entries[other]).with(other, entries[index]), other);
    const tools = [
      [`Move ${index + 1} up`, "raise", index > 0, () => swap(index - 1)],
      [`Move ${index + 1} down`, "lower", index < entries.length - 1, () => swap(index + 1)],
      [`Remove ${index + 1}`, "bin", entries.length > least, () => rearrange(entries.toSpliced(index, 1), index)],
    ].map(([name, sign, isPossible, act]) =>
      Object.assign(button(name, act, { sign, isSquare: true }), { ariaDisabled: !isPossible }),
    );
    const input = inputFor(one, entry, set, { label: `${label} ${index + 1}`, language });
    input.dataset.step = index;
    const number = element("span", { class: "number" }, String(index + 1));
    return element("div", { class: "entry" }, number, input, element("div", { class: "entry-tools" }, ...tools));
  };
  const draw = () => {
    const add = button(`Add to ${label.toLowerCase()}`, () => rearrange([...entries, blank()], entries.length), {
      sign: "plus",
    });
    made.replaceChildren(...entries.map(row), ...(entries.length < most ? [add] : []));
  };
  draw();
  return made;
}

// The control for a way into a value, such as [2, "text"]; or else its first.
export function controlOf(input, way = []) {
  let found = input;
  for (const step of way) {
    const scope = found;
    const isNext = (one) => [scope, null].includes(one.parentNode.closest("[data-step]"));
    found = [...scope.querySelectorAll(`[data-step="${CSS.escape(step)}"]`)].find(isNext) ?? scope;
  }
  const controls = "textarea, input, select, button";
  if (found.matches(controls)) return found;
  return found.querySelector(':scope.choices > [aria-pressed="true"]') ?? found.querySelector(controls) ?? found;
}
