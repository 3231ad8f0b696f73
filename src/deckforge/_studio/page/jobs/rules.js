// Rules: rules.md, or another book, beside its pages.

import { element, fill } from "/page/dom.js";
import { capitalised, languageName } from "/page/words.js";
import { ask, edition, live } from "../ask.js";
import { markdownTools } from "../markdown.js";
import { button, dialog, emptiness, explained, labelled, say, select } from "../parts.js";
import { read, save, typingGestures, write } from "../saving.js";
import { bookSection, showTile, spotsOf } from "../stage.js";
import { addJob, goToWords, openJob } from "../studio.js";
import { blockTools, continueList, takePictures } from "./rules/blocks.js";

const STARTER = `## Setup

Shuffle the cards, and deal five to each player.

## On your turn

1. Draw a card.
2. Play a card.

## Winning

The first player with no cards left wins.
`;

// The open file: the server's answer, where it is from, and whether the page has text that the file lacks.
let file = null;
let book = "rules";
let pageStarts = [];
let pagesFrom = null;
const gestureNow = typingGestures();

const area = element("textarea", { "aria-label": "The rules, in Markdown" });
// The same lines, unseen behind the text, to tint them and to know where each one is.
const lines = element("div", { class: "lines", "aria-hidden": "true" });
const scroller = element("div", { class: "manuscript" }, element("div", {}, lines, area));
const picker = select([]);
const tools = markdownTools(area, ...blockTools(area, () => file));
const adding = button("Book", askForBook, { sign: "plus", title: "Add another book, such as a quick start" });
const bar = element("div", { class: "job-bar" }, picker, tools, element("span", { class: "spacer" }), adding);
const note = element("div", { class: "line-faults", role: "status" });
const lacking = element("div", { class: "job", hidden: "" });
const panel = element("div", { id: "rules-job" }, bar, scroller, note, lacking);

async function refresh() {
  const where = { ...edition(), book };
  const found = await read("rules/text", where);
  const isSameFile = found.file === file?.file;
  if (where.book !== book) return refresh();
  book = where.book = found.book;
  fill(picker, found.books, () => found.books.map((value) => element("option", { value }, capitalised(value))));
  Object.assign(picker, { value: book, hidden: found.books.length < 2 });
  if (isSameFile && (found.version === file.version || file.isAhead)) {
    Object.assign(file, { ...found, version: file.version });
  } else {
    file = { ...found, where, isAhead: false };
    showText(found.text, isSameFile);
  }
  showLacking();
}

async function openBook(name) {
  book = name;
  await refresh();
  [pageStarts, pagesFrom] = [[], null];
  showTile(bookSection(book), "1");
  onShow(live.state);
}

function askForBook() {
  const title = element("input", { class: "box-input", required: "", dir: "auto", placeholder: "such as Quick start" });
  dialog("New book", [labelled("Title", title, "It is printed as a PDF of its own.")], "Add book", async () => {
    await openBook((await write("rules/add_book", { title: title.value })).book);
  });
}

// The caret goes to the end of what changed, which after an undo is where the maker was.
function showText(text, isSameFile) {
  const old = area.value;
  let kept = 0;
  while (kept < Math.min(old.length, text.length) && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  const caret = area.selectionStart;
  const isAbove = old.slice(0, caret) === text.slice(0, caret);
  area.value = text;
  area.lang = file.where.language;
  scroller.dir = live.state.about?.rtl ? "rtl" : "ltr";
  const at = !isSameFile ? 0 : isAbove ? caret : Math.max(text.length - Math.min(kept, old.length - caret), 0);
  area.setSelectionRange(at, at);
  if (!isSameFile) scroller.scrollTop = 0;
  drawLines();
}

function showLacking() {
  const isLacking = !file.version && !file.isAhead;
  const { language, source } = live.state.about ?? {};
  const start = () => {
    area.value = STARTER;
    onInput();
    showLacking();
    area.focus();
  };
  lacking.hidden = !isLacking;
  tools.hidden = adding.hidden = scroller.hidden = note.hidden = isLacking;
  bar.hidden = isLacking && picker.hidden;
  fill(lacking, [language, source], () => [
    language === source
      ? emptiness(
          "No rules yet",
          "They become a rulebook with a cover, and a booklet to fold.",
          button("Write the rules", start, { kind: "primary" }),
        )
      : emptiness(`No ${languageName(language)} rules yet`, "Start them under Translate, beside the source’s."),
  ]);
}

function onInput() {
  const [own, text, gesture] = [file, area.value, gestureNow()];
  file.isAhead = true;
  drawLines();
  const theirs = () => ask("rules/text", own.where);
  let seen;
  save({
    route: "rules/type_in",
    key: `rules ${own.file}`,
    where: own.where,
    typed: text,
    view: "rulebook",
    values: () => ({ text, version: own.version, gesture }),
    onSaved({ version }) {
      own.version = version;
      if (own !== file || area.value === text) own.isAhead = false;
    },
    async theirs() {
      seen = await theirs();
      return seen.text;
    },
    async rebase() {
      own.version = (seen ?? (await theirs())).version;
    },
    discard() {
      Object.assign(own, { isAhead: false, version: null });
      refresh().catch(() => {});
    },
  });
}

const faultsHere = () => live.state.faults?.faults.filter((fault) => fault.file === file?.file) ?? [];
const caretLine = () => area.value.slice(0, area.selectionStart).split("\n").length;

function drawLines() {
  const texts = area.value.split("\n");
  const marks = new Map(
    faultsHere()
      .toReversed()
      .map(({ line, severity }) => [line, severity]),
  );
  while (lines.children.length > texts.length) lines.lastChild.remove();
  for (const [index, text] of texts.entries()) {
    const line = lines.children[index] ?? lines.appendChild(element("div"));
    const kind = marks.get(index + 1) ?? (/^(# |#{2,6})/.test(text) ? "heading" : "");
    if (line.textContent !== text) line.textContent = text;
    if (line.className !== kind) line.className = kind;
  }
}

function followCaret(scroll = true) {
  if (panel.hidden || !file) return;
  const line = caretLine();
  const [, page] = pageStarts.findLast(([start]) => start <= line) ?? pageStarts[0] ?? [];
  showTile(page && bookSection(book), page, { scroll });
  const faults = faultsHere().filter((fault) => fault.line === line);
  fill(note, faults, () =>
    faults.map((fault) => element("p", { class: `job-note ${fault.severity}` }, explained(fault))),
  );
}

function goToLine({ line, column }) {
  const texts = area.value.split("\n");
  const before = [...texts.slice(0, line - 1), [...(texts[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
  area.setSelectionRange(before.length, before.length);
  area.focus({ preventScroll: true });
  const shown = lines.children[line - 1];
  if (!shown) return;
  scroller.scrollTop = shown.offsetTop - Math.max((scroller.clientHeight - shown.offsetHeight) / 3, 0);
  const tint = "color-mix(in srgb, var(--accent) 30%, transparent)";
  shown.animate([{ background: tint }, { background: tint, offset: 0.4 }, {}], 1800);
  followCaret(false);
}

async function onFace(face) {
  const spots = face.point ? await spotsOf(face) : [];
  const place = spots.find(({ source }) => /\.md$/i.test(source?.file))?.source;
  const isOthers = spots.find(({ role }) => role === "text" || role === "line")?.source?.file !== place?.file;
  if ((isOthers && (await goToWords(spots))) || (place && (await goTo(place)))) return;
  const start = face.section === bookSection(book) && pageStarts.find(([, page]) => page === face.tile);
  if (start) goToLine({ line: start[0], column: 1 });
  else say("Click a word, to go to where it is written.");
}

async function goTo(place) {
  const name = place.file.match(/([^/]+)\.md$/i)?.[1];
  if (!name) return false;
  if (place.file !== file?.file) await openBook(name);
  else if (panel.hidden) await refresh();
  if (place.file !== file.file) return false;
  openJob("rules");
  goToLine(place);
  return true;
}

async function onShow({ pages, faults, progress }) {
  if (progress?.waiting_for || (pagesFrom?.[0] === pages && pagesFrom[1] === faults && pagesFrom[2] === progress))
    return;
  pagesFrom = [pages, faults, progress];
  drawLines();
  pageStarts = await ask("rules/pages", { book }).catch(() => []);
  followCaret(document.activeElement === area);
}

picker.ariaLabel = "Book";
adding.ariaLabel = "Add a book";
picker.addEventListener("change", () => openBook(picker.value).catch(() => {}));
area.addEventListener("input", onInput);
area.addEventListener("keydown", (event) => continueList(area, event));
for (const type of ["keyup", "click"]) area.addEventListener(type, () => followCaret());
takePictures(scroller, area);

addJob({
  name: "rules",
  title: "Rules",
  order: 40,
  views: ["rulebook"],
  panel,
  refresh,
  onShow,
  onFace,
  goTo,
});
