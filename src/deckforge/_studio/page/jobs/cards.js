// Cards: a deck as a table, beside its live cards.

import { element, fill, icon, setText } from "/page/dom.js";
import { sectionsOf } from "/page/groups.js";
import { counted, folded, languageName } from "/page/words.js";
import { edition, live } from "../ask.js";
import { wordsOf } from "../inputs.js";
import { button, emptiness, explained, faultLine, say, select } from "../parts.js";
import { complain, read } from "../saving.js";
import { showTile, spotsOf } from "../stage.js";
import { stock } from "../stock.js";
import { addJob, goToWords, openJob } from "../studio.js";
import { clearCells, copyCards, deleteCards, moveCards, paste, selectedText } from "./cards/commands.js";
import { Deck } from "./cards/deck.js";
import { askForDeck, askForField } from "./cards/dialogs.js";
import { Editor } from "./cards/editor.js";
import { Sheet } from "./cards/sheet.js";
import { placeInDesign } from "./design/fields.js";

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
// A fault in a spreadsheet starts by naming its cell, which is plain here.
const CELL_NAME = /^(sheet ".*?", )?(row \d+|cell [A-Z]+\d+)(, column [A-Z]+)?( \(.*?\))?: /;
let names = [];
let deck = null;
let shownColumns = [];
let faultsFrom = null;

const sheet = new Sheet({
  select: onSelect,
  edit,
  sort: sortBy,
  drop: (gap) => moveCards(sheet, gap),
  scroll: () => editor.place(),
  canDrag: () => canMove(),
});
const editor = new Editor(sheet, onTyped);
const picker = select([]);
const filter = element("input", {
  type: "search",
  dir: "auto",
  placeholder: "Filter",
  "aria-label": "Filter the cards",
});
const notes = element("div");
const trouble = element("div", { class: "job", hidden: "" });
const selectedFaults = element("div", { class: "selected-faults", role: "status" });
const total = element("span", { class: "total" });
const tool = (label, sign, title, act) => button(label, act, { sign, isSquare: true, title: `${label} (${title})` });
const tools = {
  add: button("Card", addCard, { sign: "plus", kind: "plain", title: "Add a card" }),
  field: button("Field", addField, { sign: "plus", kind: "plain", title: "Add a field" }),
  copy: tool("Copy card", "copy", "Ctrl+D", () => copyCards(sheet)),
  up: tool("Move up", "raise", "Alt+↑", () => moveBy(-1)),
  down: tool("Move down", "lower", "Alt+↓", () => moveBy(1)),
  remove: tool("Delete card", "bin", "Ctrl+Delete", () => deleteCards(sheet)),
};
const addingDeck = button("Deck", addDeck, { sign: "plus", kind: "plain", title: "Add a deck" });
const bar = element(
  "div",
  { class: "job-bar" },
  picker,
  addingDeck,
  element("span", { class: "rule" }),
  ...Object.values(tools),
  element("span", { class: "spacer" }),
  element("label", { class: "search" }, icon("search"), filter),
);
const foot = element("div", { class: "sheet-foot" }, selectedFaults, total);
const panel = element("div", { id: "cards-job" }, bar, notes, trouble, sheet.element, foot, editor.element);

const isEditable = () => Boolean(deck?.columns.length) && !deck.about.is_workbook && trouble.hidden;
const canMove = () => isEditable() && !sheet.sort && !filter.value.trim();
const sectionOf = () => sectionsOf(live.state).find(({ key }) => key === `deck:${deck?.name}`);

async function refresh() {
  names = await read("cards/decks");
  await openDeck(names.includes(deck?.name) ? deck.name : names[0]);
  sheet.stock = await stock();
  sheet.draw();
}

async function openDeck(name) {
  const where = edition();
  if (deck?.name !== name || JSON.stringify(deck?.where) !== JSON.stringify(where)) {
    editor.close(false);
    const made = name && new Deck(name, where, (isNew) => deck === made && onDeckChange(isNew));
    deck = made;
    filter.value = "";
    Object.assign(sheet, { deck: null, view: [], sort: null, faults: new Map() });
  }
  fill(picker, names, () => names.map((value) => element("option", { value }, value)));
  picker.value = name;
  picker.hidden = !deck;
  try {
    await deck?.load();
    const adding = button("Add a deck", addDeck, { sign: "plus", kind: "primary" });
    showTrouble(!deck && emptiness("No decks yet", "A deck is a set of cards that share a design.", adding));
  } catch (refused) {
    if (!refused.hint) throw refused;
    showTrouble(emptiness("This deck cannot be edited just now", explained(refused)));
  }
}

function showTrouble(shown) {
  trouble.replaceChildren(shown || "");
  trouble.hidden = !shown;
  sheet.element.hidden = foot.hidden = notes.hidden = Boolean(shown);
  if (shown && !editor.hasUnsaved) editor.close(false);
  showTools();
  showFaults();
}

function onDeckChange(hasNewRows) {
  if (hasNewRows) {
    const [old, isSameDeck] = [sheet.row, sheet.deck === deck];
    const { row, column } = isSameDeck ? sheet.cursor : { row: 0, column: 0 };
    const successor = old?.saved && deck.successor(old, shownColumns);
    const at = isSameDeck ? deck.columnOf(shownColumns[column]?.key) : 0;
    sheet.deck = deck;
    shownColumns = deck.columns;
    if (!isSameDeck || !editor.isOpen) sheet.fitColumns();
    arrangeView(editor.isOpen && successor);
    const place = successor ? sheet.view.indexOf(successor) : -1;
    sheet.select(place < 0 ? (old && !old.saved ? Infinity : row) : place, at, { scroll: !isSameDeck });
    editor.follow(at >= 0 && (place >= 0 || !old?.saved));
    faultsFrom = null;
  }
  onTyped();
}

// `kept` stays whatever the filter, since it is being typed in.
function arrangeView(kept) {
  const wanted = folded(filter.value).split(/\s+/).filter(Boolean);
  const matches = (row) => {
    const text = folded(wordsOf(row.values));
    return row === kept || wanted.every((word) => text.includes(word));
  };
  const rows = wanted.length ? deck.rows.filter(matches) : [...deck.rows];
  const at = deck.columnOf(sheet.sort?.key);
  if (at < 0) sheet.sort = null;
  else {
    const { type, default: usual } = deck.columns[at].field;
    const words = new Map(rows.map((row) => [row, wordsOf(row.values[at]) || wordsOf(usual)]));
    const byValue = (one, other) => (type === "number" && one - other) || collator.compare(one, other);
    const compare = (one, other) => !one - !other || sheet.sort.way * byValue(one, other);
    rows.sort((one, other) => compare(words.get(one), words.get(other)));
  }
  sheet.view = deck.about.is_workbook ? rows : [...rows, deck.newRow()];
}

function onTyped() {
  if (!sheet.deck) return;
  if (!deck.about.is_workbook && deck.rows.at(-1) === sheet.view.at(-1)) sheet.view.push(deck.newRow());
  sheet.draw();
  showNotes();
  showTools();
}

function onSelect(scroll) {
  const section = sectionOf();
  const tile = section?.tiles[sheet.row?.index];
  if (!panel.hidden) showTile(tile && section.key, tile?.[0], { scroll });
  showTools();
}

function showTools() {
  const chosen = isEditable() && sheet.deck ? sheet.selectedRows : [];
  const possible = {
    add: isEditable(),
    field: trouble.hidden,
    copy: chosen.length,
    remove: chosen.length,
    up: canMove() && chosen[0]?.index > 0,
    down: canMove() && chosen.at(-1)?.index < deck.rows.length - 1,
  };
  for (const [name, control] of Object.entries(tools)) control.ariaDisabled = !possible[name];
  const inRow = sheet.faults.get(sheet.row?.index);
  const own = inRow?.get(deck.columns[sheet.cursor.column]?.key) ?? [...(inRow?.values() ?? [])].flat();
  const shown = editor.isOpen ? (inRow?.get("") ?? []) : own;
  fill(selectedFaults, shown[0] ?? null, () => shown.slice(0, 1).map(faultLine));
}

function showNotes() {
  const { about, rows, copies } = deck;
  const shown = sheet.view.filter((row) => rows[row.index]).length;
  const cards = counted(rows.length, "card");
  const parts = [
    shown < rows.length ? `${shown} of ${cards}` : cards,
    copies !== rows.length && `${copies} with copies`,
  ];
  setText(total, [...parts, about.file.split("/").slice(-2).join("/")].filter(Boolean).join(" · "));
  const note = (words, ...actions) => element("div", { class: "job-note" }, element("p", {}, words), ...actions);
  const action = (label, act) => button(label, act, { kind: "plain" });
  const isMiscounted = about.count !== null && about.count !== copies;
  const lacksLetters = about.has_code_page && deck.drafts.size > 0;
  const isSource = about.language === deck.where.language;
  fill(
    notes,
    [about.is_workbook, lacksLetters, isMiscounted && [about.count, copies], isSource, sheet.sort, shown < rows.length],
    () => [
      about.is_workbook &&
        note(
          "This deck is a workbook. Edit it in your spreadsheet program and the cards follow, or use a CSV copy to edit it here. The workbook stays as it is.",
          action("Use a CSV copy", () => deck.change("copy_as_csv")),
        ),
      lacksLetters &&
        note(
          "This file has the letters of only some languages. In UTF-8 it can have any; then try again.",
          action("Save it as UTF-8", () => deck.change("save_as_unicode")),
        ),
      !isSource &&
        note(
          `This table is the ${languageName(about.language)} source. Its ${languageName(deck.where.language)} words are typed under Translate.`,
        ),
      sheet.sort &&
        note(
          "Sorted here only: the cards still print in their own order.",
          isEditable() && shown === rows.length && action("Print in this order", keepOrder),
          action("Unsort", () => rearrange(null)),
        ),
    ],
  );
  // Below the table, which must not move while a new card is typed.
  fill(miscount, isMiscounted && [about.count, copies], () => [
    isMiscounted &&
      note(
        `This deck is meant to have ${counted(about.count, "card")}, and has ${copies}.`,
        action(`Make it ${copies}`, () => deck.change("set_count", { count: copies })),
      ),
  ]);
}
const miscount = element("div", { class: "miscount warning" });
foot.before(miscount);

async function showFaults() {
  const { faults, progress } = live.state;
  if (!sheet.deck || !trouble.hidden || faults === faultsFrom || ["cards", "check"].includes(progress?.waiting_for))
    return;
  faultsFrom = faults;
  const [asked, section] = [deck, sectionOf()];
  const isHere = ({ file, places }) => file === deck.about.file || places.some(([key]) => key === section?.key);
  const listed = faults?.faults.filter((fault) => isHere(fault) && fault.code !== "deck-count") ?? [];
  const cells = listed.length ? await deck.locate(listed).catch(() => []) : [];
  if (faults !== faultsFrom || asked !== deck) return;
  const found = new Map();
  const add = (index, key, fault) => {
    const own = found.get(index) ?? found.set(index, new Map()).get(index);
    own.set(key, [...(own.get(key) ?? []), { ...fault, message: fault.message.replace(CELL_NAME, "") }]);
  };
  const indexes = new Map(listed.length ? section?.tiles.map(([key], index) => [key, index]) : []);
  for (const [at, fault] of listed.entries()) {
    if (cells[at]) add(cells[at][0], cells[at][1] ?? "", fault);
    else for (const [key, tile] of fault.places) if (key === section?.key) add(indexes.get(tile), "", fault);
  }
  sheet.faults = found;
  sheet.draw();
  editor.showFaults();
  showTools();
}

function rearrange(sort) {
  sheet.sort = sort;
  arrangeView();
  sheet.select(0, sheet.cursor.column);
  showNotes();
}

function sortBy(column) {
  const { key } = deck.columns[column];
  const way = sheet.sort?.key === key ? sheet.sort.way - 2 : 1;
  sheet.cursor = { ...sheet.cursor, column };
  rearrange(way < -1 ? null : { key, way });
  sheet.element.focus();
}

function keepOrder() {
  const order = sheet.view.filter(({ saved }) => saved).map(({ index }) => index);
  sheet.sort = null;
  deck.change("arrange", { order, label: "sorting the cards" }).then(() => rearrange(null));
}

function edit(options) {
  if (isEditable() && sheet.row) {
    sheet.select(sheet.cursor.row, sheet.cursor.column);
    editor.open(options);
    showTools();
  } else if (deck?.about.is_workbook) say("A workbook is edited in your spreadsheet program.");
}

function addCard() {
  const first = deck.columns.findIndex(({ field }) => !field.optional);
  sheet.select(Infinity, first);
  edit();
}

const moveBy = (way) => canMove() && moveCards(sheet, way < 0 ? sheet.range.top - 1 : sheet.range.bottom + 2);

function addDeck() {
  askForDeck((name) => {
    names = [...names, name];
    openDeck(name).then(() => sheet.element.focus());
  }).catch(complain);
}

function addField() {
  askForField(deck.name, async (name) => {
    await deck.load();
    sheet.select(
      sheet.row?.saved ? sheet.cursor.row : 0,
      deck.columns.findIndex(({ key }) => key.split(".")[0] === name),
    );
    sheet.element.focus();
    say(
      "Added. It is not printed yet.",
      button("Put it on the card", () => placeInDesign(deck.name, name)),
    );
  });
}

function goToCell([index, key, way = []], options) {
  if (!sheet.view.some((row) => row.index === index)) {
    filter.value = "";
    rearrange(sheet.sort);
  }
  sheet.select(
    sheet.view.findIndex((row) => row.index === index),
    key ? deck.columnOf(key) : sheet.cursor.column,
  );
  sheet.element.focus({ preventScroll: true });
  if (key && isEditable()) edit({ way, ...options });
}

async function onFace(face) {
  const [name, spots] = [face.section.replace("deck:", ""), face.point ? await spotsOf(face) : []];
  if (name !== deck?.name) await openDeck(name);
  const index = sectionOf()?.tiles.findIndex(([key]) => key === face.tile) ?? -1;
  if (index < 0 || !trouble.hidden) return goToWords(spots);
  const places = spots.flatMap(({ source }) => source ?? []);
  const cells = places.length ? await deck.locate(places) : [];
  const isOwn = (cell) => cell?.[0] === index && cell[1];
  // In front of a picture that is the card's, there may be a word that is not.
  const words = spots.find(({ role }) => role === "text");
  if (words && !isOwn(cells[places.indexOf(words.source)]) && words.source?.file !== deck.about.file)
    return goToWords(spots);
  goToCell(cells.find(isOwn) ?? [index], { selects: true });
}

async function goTo(place) {
  const { file, line, column } = place;
  const name = await read("cards/deck_at", { place: { file, line, column } }).catch(() => null);
  if (!name) return false;
  names = await read("cards/decks");
  await openDeck(name);
  const [cell] = trouble.hidden ? await deck.locate([place]) : [];
  if (!cell) return false;
  openJob("cards");
  goToCell(cell);
  return true;
}

function onKey(event) {
  const { key, altKey, shiftKey } = event;
  const isCommand = (event.ctrlKey || event.metaKey) && !altKey;
  if (!sheet.deck || event.target !== sheet.element) return;
  const { row, column } = sheet.cursor;
  const beside = column + (shiftKey ? -1 : 1);
  if (altKey && (key === "ArrowUp" || key === "ArrowDown")) moveBy(key === "ArrowUp" ? -1 : 1);
  else if (altKey && event.code === "KeyS" && !event.ctrlKey) sortBy(column);
  else if (key === "Enter" || key === "F2") edit();
  else if (key === "Tab" && deck.columns[beside]) sheet.select(row, beside);
  else if (isCommand && key === "a")
    sheet.selectRows(
      0,
      sheet.view.findLastIndex(({ saved }) => saved),
    );
  else if (isCommand && key === "d") isEditable() && copyCards(sheet);
  else if (key === "Delete" || key === "Backspace") {
    const isWholeRow = sheet.range.right - sheet.range.left === deck.columns.length - 1;
    if (isEditable()) (isCommand || isWholeRow ? deleteCards : clearCells)(sheet);
  } else if (!isCommand && ([...key].length === 1 || key === "Dead" || key === "Process")) {
    // The key itself then lands in the input.
    const { length, parts } = deck.columns[column].field;
    return edit({ selects: !(length || parts) });
  } else if (!sheet.move(event)) return;
  event.preventDefault();
}

function onClipboard(event) {
  const isInCell = editor.isOpen && event.type === "paste" && !editor.element.matches(".for-list");
  const text = event.clipboardData.getData("text/plain");
  if (!sheet.deck || !(document.activeElement === sheet.element || (isInCell && text.includes("\t")))) return;
  event.preventDefault();
  editor.close();
  if (event.type !== "paste") event.clipboardData.setData("text/plain", selectedText(sheet));
  if (!isEditable()) return;
  if (event.type === "cut") clearCells(sheet);
  else if (event.type === "paste" && text) paste(sheet, text);
}

picker.ariaLabel = "Deck";
tools.add.ariaLabel = "Add a card";
tools.field.ariaLabel = "Add a field";
addingDeck.ariaLabel = "New deck";
picker.addEventListener("change", () => openDeck(picker.value));
filter.addEventListener("input", () => sheet.deck && rearrange(sheet.sort));
sheet.element.addEventListener("keydown", onKey);
for (const type of ["copy", "cut", "paste"]) document.addEventListener(type, onClipboard);

let shownSection;
addJob({
  name: "cards",
  title: "Cards",
  order: 10,
  panel,
  refresh,
  onFace,
  goTo,
  onLeave: () => editor.close(false),
  onShow() {
    showFaults();
    const section = sectionOf();
    if (sheet.deck && section !== shownSection) onSelect(section?.tiles.length !== shownSection?.tiles.length);
    shownSection = section;
  },
});
