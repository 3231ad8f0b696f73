// Plain words for elements and their keys. A key that is not named here is shown all the same, under its own name.

import { nameOf } from "../../inputs.js";
import { addIcons } from "../../parts.js";
import { childrenOf, FACE, GROUPS, model, ownText, view } from "./model.js";

addIcons({
  "kind-text": "M3.5 5V3.5h9V5M8 3.5v9M6 12.5h4",
  "kind-box": "M3 3h10v10H3z",
  "kind-row": "M2.5 3.5h4.5v9H2.5zM9 3.5h4.5v9H9z",
  "kind-column": "M3.5 2.5h9V7h-9zM3.5 9h9v4.5h-9z",
  "kind-stack": "M8 2.5 14 6 8 9.5 2 6zM2 9.5 8 13l6-3.5",
  "kind-face": "M4 2h8v12H4z",
  "kind-layout": "M8 2l6 6-6 6-6-6z",
  "kind-code": "M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h1.5v1.5H9.5zM13.5 11v2.5H11",
  repeated: "M3 7.5V5h10l-2-2M13 8.5V11H3l2 2",
  free: "M8 2v12M2 8h12M6.5 3.5 8 2l1.5 1.5M6.5 12.5 8 14l1.5-1.5M3.5 6.5 2 8l1.5 1.5M12.5 6.5 14 8l-1.5 1.5",
});

export const KINDS = {
  text: "Text",
  image: "Picture",
  box: "Box",
  row: "Row",
  column: "Column",
  stack: "Layers",
  layout: "Shared part",
  qr: "QR code",
  ean: "Barcode",
};
export const CODES = ["qr", "ean"];
export const ARRANGED = { row: "Side by side", column: "One under another", stack: "Freely, in layers" };

// For each section, the labels of the keys that it always shows, and of those that it shows when set or asked for.
export const SECTIONS = {
  Content: {
    usual: { text: "Shows", image: "Shows", layout: "Design", qr: "Leads to", ean: "Number", fit: "Fit" },
    more: { focus: "Keep in view", flip: "Mirror" },
  },
  "Size and place": {
    usual: {
      x: "Across",
      y: "Down",
      width: "Width",
      height: "Height",
      gap: "Gap between",
      pack: "Gather at",
      padding: "Inner margin",
    },
    more: { rotate: "Turn", min_width: "Least width", min_height: "Least height" },
  },
  Text: {
    usual: { font: "Font", size: "Size", min_size: "Shrink to", weight: "Weight", color: "Colour", align: "Align" },
    more: {
      valign: "Align down",
      italic: "Italic",
      case: "Capitals",
      lines: "Most lines",
      line_height: "Line spacing",
      letter_spacing: "Letter spacing",
      hyphenate: "Hyphens",
      outline: "Outline",
      shadow: "Shadow",
      features: "Font features",
    },
  },
  Look: {
    usual: { background: "Fill", border: "Border", radius: "Corners", shape: "Shape" },
    more: {
      opacity: "Opacity",
      clip: "Trim contents",
      recolor: "Recolour",
      pattern: "Pattern",
      pattern_size: "Pattern size",
      pattern_color: "Pattern colour",
      pattern_angle: "Pattern angle",
    },
  },
  "Which cards": {
    usual: { when: "Shown" },
    more: {
      repeat: "Repeat for",
      as: "Entry’s name",
      style: "Shared style",
      decorative: "Only ornament",
      direction: "Direction",
    },
  },
  Card: {
    usual: { size: "Size", orientation: "Turned", cut: "Cut" },
    more: { safe_zone: "Safe zone", width: "Width", height: "Height" },
  },
};

export const CHOICES = {
  true: "Yes",
  false: "No",
  center: "Centre",
  justify: "Both sides",
  spread: "Spread out",
  contain: "Whole picture",
  cover: "Fill and crop",
  card: "A finished card",
  upper: "ALL CAPITALS",
  lower: "all small",
  title: "Each Word",
  ltr: "Left to right",
  rtl: "Right to left",
};

// What holds while a key is not set.
export const USUAL = {
  x: "Centred",
  y: "Centred",
  width: "Fills the room",
  height: "Fills the room",
  size: "10pt",
  padding: "None",
  gap: "None",
  radius: "Square",
  rotate: "0°",
  min_size: "Never shrinks",
  font: "Body",
  weight: "Regular",
  color: "Ink",
  align: "Start",
  valign: "Middle",
  pack: "Start",
  fit: "Whole picture",
  shape: "Rectangle",
  opacity: "100%",
  lines: "Any",
  line_height: "1.2",
  when: "Always",
  repeat: "Once",
  italic: "No",
  hyphenate: "No",
  clip: "No",
  decorative: "No",
  direction: "As the language",
};
export const USUAL_CARD = {
  size: "By width and height",
  orientation: "As its size",
  cut: "Rectangle",
  safe_zone: "3mm",
};

// The name in "{{ name }}", if that is all there is.
export const boundName = (text) => text.match(/^\{\{\s*([\p{L}\p{N}_.]+)\s*\}\}$/u)?.[1];

export function fieldName(name) {
  const known = { "game.title": "Game’s title", "card.number": "Card’s number", "loop.index": "Count", item: "Entry" };
  return known[name] || model.face.strings[name] || nameOf(name.split(".").at(-1));
}

export const inPlainWords = (text) =>
  text.replaceAll("}}{{", "}}, {{").replace(/\{\{(.*?)\}\}/gs, (_, formula) => {
    const name = formula.replace(/'[^']*'/g, "").match(/\p{L}[\p{L}\p{N}_.]*/u)?.[0];
    return name ? fieldName(name) : "…";
  });

export function subjectName(key) {
  const [, kind, name] = key.match(/(\w+):(.*)/s);
  return { deck: nameOf(name), cover: `${nameOf(name || "rulebook")} cover`, box: "The box" }[kind];
}

export const sideName = (side) => ({ side: "Sides", flap: "Flaps" })[side] ?? nameOf(side);

// A fault names another element by its line in the file.
export const withTitles = (message, file) =>
  message.replace(/the (?:element|one) on line (\d+)/, (words, line) => {
    const one = model.face.elements.findLast((other) => other.line === Number(line) && other.file === file);
    return one ? `“${titleOf(one)}”` : words;
  });

export function titleOf(one) {
  if (one.id === FACE) return sideName(view.side);
  if (CODES.includes(one.kind)) return KINDS[one.kind];
  if (one.kind === "box") return nameOf(ownText(one, "shape").match(/^[a-z]+$/)?.[0] ?? "box");
  if (GROUPS.includes(one.kind)) return KINDS[one.kind];
  const written = ownText(one, one.kind);
  const content = inPlainWords(one.kind === "text" ? written : (written.match(/\{\{.*\}\}/)?.[0] ?? written)).trim();
  if (one.string && !content) return inPlainWords(one.string);
  return (one.kind === "text" ? content : nameOf(content.replace(/^.*\/|\.\w+$/g, ""))) || kindOf(one);
}

// What a group holds, to tell it from others.
export const contentsOf = (one) =>
  childrenOf(one).flatMap((child) => (GROUPS.includes(child.kind) ? contentsOf(child) : titleOf(child)));

export const kindOf = ({ kind }) => KINDS[kind] ?? nameOf(kind);

export function signOf({ id, kind }) {
  if (id === FACE) return "kind-face";
  if (CODES.includes(kind)) return "kind-code";
  return kind === "image" ? "picture" : `kind-${[...GROUPS, "text", "layout"].includes(kind) ? kind : "box"}`;
}

export const holdsText = (one) => one.kind === "text" || childrenOf(one).some(holdsText);
