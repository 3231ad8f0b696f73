// Buttons that write a rulebook's headings, lists, tables and figures.

import { element } from "/page/dom.js";
import { insert, replace } from "../../markdown.js";
import { acceptDrops, addIcons, button, popOver } from "../../parts.js";
import { pictureChooser, roam } from "../../pictures.js";
import { addFiles } from "../../stock.js";

addIcons({
  heading: "M4 3v10m8-10v10M4 8h8",
  bullets: "M6 4h8M6 8h8M6 12h8M2.5 4h.01M2.5 8h.01M2.5 12h.01",
  numbers: "M7 4h7M7 8h7M7 12h7M2.3 3l1-.6v4M2 9.8c.8-1 2.8-.4 1.8 1L2.1 13h2.3",
});

const MARK = /^(#{1,6} |[-*+] |\d+[.)] )?/;
const generated = (keys) => `\`\`\`deckforge\n${keys}\n\`\`\``;

// Starts each selected line with what `markFor` gives it, in place of any mark that it has.
function markLines(area, markFor) {
  const { value, selectionStart, selectionEnd } = area;
  const start = selectionStart && value.lastIndexOf("\n", selectionStart - 1) + 1;
  const end = `${value}\n`.indexOf("\n", Math.max(selectionEnd - 1, selectionStart));
  const marked = (line, index) => line.replace(MARK, (old) => markFor(old, index));
  replace(area, start, end, value.slice(start, end).split("\n").map(marked).join("\n"));
}

// As a paragraph of its own, after the caret's line. `selected` is then ready to be typed over.
function insertBlock(area, text, selected = "") {
  const { value } = area;
  const at = `${value}\n`.indexOf("\n", area.selectionEnd);
  const missing = (around) => "\n".repeat(2 - around.length);
  const before = at ? missing(value.slice(Math.max(at - 2, 0), at).match(/\n*$/)[0]) : "";
  const after = at < value.length - 1 ? missing(value.slice(at, at + 2).match(/^\n*/)[0]) : "";
  const from = before.length + (selected ? text.indexOf(selected) : text.length);
  replace(area, at, at, before + text + after, from, from + selected.length);
}

const insertPicture = (area, { name }) =>
  insertBlock(area, `![Caption](${/[\s()]/.test(name) ? `<${name}>` : name})`, "Caption");

function others(area, { decks, facts, figures, has_ranks }) {
  const block = (text, selected) => () => insertBlock(area, text, selected);
  const value = (owner, name, end = "") => {
    const step = /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
    return () => insert(area, `{{ ${owner}${step}${end} }}`);
  };
  return [
    ["Table", block("| Heading | Heading |\n|---|---|\n| Cell | Cell |", "Heading")],
    ["Tip", block("> [!TIP]\n> Your tip", "Your tip")],
    ["Example of play", block("> [!EXAMPLE]\n> Your example", "Your example")],
    ["Contents", block(generated("show: contents"))],
    ["List of components", block(generated("show: components"))],
    ...(has_ranks ? [["The table of ranks", block(generated("show: ranks"))]] : []),
    ["New page", block(generated("show: page-break"))],
    ...decks.flatMap((deck) => [
      [`A card from ${deck}`, block(generated(`show: card\ndeck: ${deck}\ncard: 1`))],
      [`The number of cards in ${deck}`, value("decks", deck, ".count")],
    ]),
    ...figures.map((name) => [`The game’s ${name}`, value("game", name)]),
    ...facts.map((name) => [`The fact “${name}”`, value("facts", name)]),
  ];
}

export function blockTools(area, fileOf) {
  const square = (label, sign, markFor) => button(label, () => markLines(area, markFor), { sign, isSquare: true });
  const choosePicture = async ({ currentTarget }) => {
    const onChoose = (picture) => {
      sheet.hidePopover();
      insertPicture(area, picture);
    };
    const sheet = popOver(currentTarget, "Pictures", await pictureChooser({ onChoose }));
  };
  const chooseOther = ({ currentTarget }) => {
    const choice = ([label, act]) =>
      button(
        label,
        () => {
          sheet.hidePopover();
          act();
        },
        { kind: "" },
      );
    const sheet = popOver(
      currentTarget,
      "Insert",
      roam(element("div", { class: "choices menu" }, ...others(area, fileOf()).map(choice))),
    );
  };
  return [
    element("span", { class: "rule" }),
    square("Heading", "heading", (old) => ({ "## ": "### ", "### ": "" })[old] ?? "## "),
    square("Bullets", "bullets", (old) => (/^[-*+]/.test(old) ? "" : "- ")),
    square("Numbered steps", "numbers", (old, index) => (/^\d/.test(old) ? "" : `${index + 1}. `)),
    element("span", { class: "rule" }),
    button("Picture", choosePicture, { sign: "picture" }),
    button("Insert", chooseOther, { sign: "plus" }),
  ];
}

// Enter starts a list's next entry, or ends the list after an empty one.
export function continueList(area, event) {
  const { value, selectionStart: at, selectionEnd } = area;
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || at !== selectionEnd || !at) return;
  const start = value.lastIndexOf("\n", at - 1) + 1;
  const [, indent, number, mark, words] = value.slice(start, at).match(/^( *)(?:(\d+)(?=[.)]))?([-*+.)] )(.*)/) ?? [];
  if (!mark || /[.)]/.test(mark) !== Boolean(number)) return;
  event.preventDefault();
  if (words || /[^\n]/.test(value[at] ?? "")) insert(area, `\n${indent}${number ? +number + 1 : ""}${mark}`);
  else replace(area, start, at, "\n");
}

export function takePictures(target, area) {
  acceptDrops(target, async (files) => {
    for (const added of await addFiles(files)) if (added.kind === "picture") insertPicture(area, added);
  });
}
