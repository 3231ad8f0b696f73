// Translate: each text beside its source and its live card.

import { element, fill, icon, setText } from "/page/dom.js";
import { change } from "/page/main.js";
import { settings } from "/page/settings.js";
import { folded, languageName } from "/page/words.js";
import { ask, edition, live } from "../ask.js";
import { wordsOf } from "../inputs.js";
import { button, emptiness, say } from "../parts.js";
import { command, read, undoOffer } from "../saving.js";
import { bookSection, isAt, showTile, spotsOf } from "../stage.js";
import { addJob, goToWords, openJob } from "../studio.js";
import { exchangeButtons, orphansButton } from "./translate/files.js";
import { languageList } from "./translate/languages.js";
import { List } from "./translate/list.js";
import { stepsOf } from "./translate/row.js";

const isMissing = ({ data }) => data.state === "missing" && !data.is_optional;
const FILTERS = {
  all: ["All", () => true, "There is nothing to translate"],
  missing: [
    "Missing",
    (row) => isMissing(row) || (row.data.kind === "own" && row.data.state !== "done"),
    "Nothing is missing",
  ],
  outdated: [
    "To review",
    (row) => row.canBeAccepted && row.data.state !== "missing",
    "Nothing is outdated or in doubt",
  ],
  unfit: ["Not fitting", (row) => row.faults.length > 0, "Everything fits"],
};
// A row says these in its own words.
const ABOUT_PROGRESS = /-translation$|^lost-reference$/;

let found = {};
let filter = "all";
let faultsFrom = null;

const list = new List();
const filters = element("fieldset", { class: "segments" }, element("legend", { class: "unseen" }, "Show"));
const search = element("input", { type: "search", placeholder: "Find", "aria-label": "Find a text" });
const back = button("All languages", () => change({ language: live.state.about.source }), {
  sign: "left",
  isSquare: true,
});
const bar = element(
  "div",
  { class: "job-bar" },
  back,
  filters,
  element("span", { class: "spacer" }),
  element("label", { class: "search" }, icon("search"), search),
);
const columns = element("div", { class: "text-columns" });
const standing = element("div", { class: "job-bar standing" });
const work = element("div", { class: "job" }, bar, columns, list.element, standing);
const other = element("div", { class: "job", hidden: "" });
const panel = element("div", { id: "translate-job" }, work, other);
const rows = () => [...list.rows.values()];

async function refresh() {
  const [where, { source }] = [edition(), live.state.about];
  if (where.language === source) {
    const languages = await read("translate/languages", where);
    return showOther([source, languages], () => languageList(source, languages));
  }
  found = await read("translate/texts", where);
  if (found.lacks_ids) return showOther("ids", idsNeeded);
  [work.hidden, other.hidden] = [false, true];
  fill(columns, [source, where], () => [source, where.language].map((tag) => element("span", {}, languageName(tag))));
  const areOthers = list.take(found.rows, { where, source, forms: found.forms, is_rtl: found.is_rtl });
  placeFaults();
  if (areOthers || !list.shown.length) applyFilter();
  showCounts();
}

function showOther(inputs, make) {
  [work.hidden, other.hidden] = [true, false];
  fill(other, inputs, () => [make()]);
}

const idsNeeded = () =>
  emptiness(
    "Some cards or headings are new",
    "Each needs a short name of its own, by which its translation finds it. The name is not printed.",
    button("Name them", () => command("translate/add_ids"), { kind: "primary" }),
  );

// Only when asked: a row must not vanish while it is being typed in.
function applyFilter() {
  const [, holds, none] = FILTERS[filter];
  const wanted = folded(search.value).split(/\s+/).filter(Boolean);
  const matches = ({ data }) => {
    const words = wanted.length && folded([data.key, wordsOf(data.source), wordsOf(data.text)].join(" "));
    return wanted.every((word) => words.includes(word));
  };
  list.show(
    rows().filter((row) => holds(row) && matches(row)),
    wanted.length ? emptiness("Nothing matches", `No text here has “${search.value}”.`) : emptiness(none, ""),
  );
}

function choose(name) {
  filter = name;
  filters.querySelector(`[value=${name}]`).checked = true;
  list.element.scrollTop = 0;
  applyFilter();
}

function showCounts() {
  const counts = Object.fromEntries(
    Object.entries(FILTERS).map(([name, [, holds]]) => [name, rows().filter(holds).length]),
  );
  for (const input of filters.elements) {
    setText(
      input.parentNode.lastChild,
      input.value === "all" || !counts[input.value] ? "" : String(counts[input.value]),
    );
  }
  const [done, total] = found.progress;
  const isComplete = !(counts.missing || counts.outdated || counts.unfit);
  const { in_progress, orphans } = found;
  const mark = async () => {
    const left = in_progress && !isComplete ? ", though some texts are left to do" : "";
    if (await command("translate/mark", { in_progress: !in_progress }))
      say(in_progress ? `Marked as finished${left}` : "Marked as in progress: it prints as a draft", undoOffer());
  };
  fill(standing, [done, total, in_progress, isComplete, orphans], () => [
    element("progress", { value: total ? done / total : 1, "aria-hidden": "true" }),
    element("span", {}, `${done} of ${total} done`),
    orphans.length && orphansButton(orphans),
    ...exchangeButtons,
    button(in_progress ? "Mark as finished" : "Mark as in progress", mark, {
      kind: in_progress && isComplete ? "primary" : "quiet",
    }),
  ]);
}

const sectionOf = ({ deck }) => live.state.cards?.find(({ key }) => key === `deck:${deck}`);
const tileOf = (data) => (data.deck ? [`deck:${data.deck}`, sectionOf(data)?.tiles[data.card]?.[0]] : []);
const rowAt = (place, among = rows()) => among.find(({ data }) => data.at?.some((extent) => isAt(place, extent)));
const rowsOn = ([section, key]) => rows().filter(({ data }) => tileOf(data).join() === [section, key].join());

// A fault in the layout, such as a column that has grown too tall, goes to the longest text of each card that has it.
function placeFaults() {
  const placed = new Map();
  const longest = (own) =>
    own.toSorted((one, other) => wordsOf(other.data.text).length - wordsOf(one.data.text).length)[0];
  faultsFrom = live.state.faults;
  for (const fault of faultsFrom?.faults.filter(({ code }) => !ABOUT_PROGRESS.test(code)) ?? []) {
    const own = rowAt(fault);
    const places = own || !fault.code.endsWith("-overflow") ? [] : fault.places;
    for (const row of [own, ...places.map((place) => longest(rowsOn(place)))]) {
      if (row && (row.data.state !== "missing" || row.data.copied))
        placed.set(row, [...(placed.get(row) ?? []), fault]);
    }
  }
  for (const row of rows()) if (row.faults.length || placed.has(row)) row.showFaults(placed.get(row) ?? []);
}

function showFaults() {
  if (work.hidden || !found.rows) return;
  placeFaults();
  if (!list.shown.length && list.rows.size) applyFilter();
  showCounts();
}

async function follow({ data }) {
  const view = data.deck ? "cards" : data.kind === "section" ? "rulebook" : settings.view;
  if (view !== settings.view) change({ view });
  if (data.kind !== "section") return showTile(...tileOf(data));
  const [book] = stepsOf(data);
  const starts = await ask("rules/pages", { book }).catch(() => []);
  const [, page] = starts.find(([line]) => line >= data.at?.[0][1][0]) ?? [];
  showTile(page && bookSection(book), page);
}

function goToRow(row, place) {
  if (!list.shown.includes(row)) {
    search.value = "";
    choose("all");
  }
  list.focus(row, row.data.kind === "section" && place && rowAt(place, [row]) ? place.line - row.data.at[0][1][0] : 0);
}

async function onFace(face) {
  const spots = face.point ? await spotsOf(face) : [];
  if (work.hidden) return say("Choose a language to translate into.");
  const places = spots.flatMap(({ source }) => source ?? []);
  const onCard = rowsOn([face.section, face.tile]);
  const among = [...onCard, ...rows().filter(({ data }) => !data.deck)];
  const find = (place) => rowAt(place, among) ?? among.find(({ data }) => isAt(place, data.source_at));
  const place = places.find(find);
  const row = place ? find(place) : onCard[0];
  if (row) goToRow(row, place);
  else if (!(await goToWords(spots))) say("Nothing there needs translating.");
}

async function goTo(place) {
  const { language, source } = live.state.about;
  if (language === source) return false;
  await refresh().catch(() => {});
  const row = !found.lacks_ids && rowAt(place);
  const isAboutProgress = ABOUT_PROGRESS.test(place.code);
  if (!row && !isAboutProgress && !(found.lacks_ids && place.code === "missing-id")) return false;
  openJob("translate");
  if (row) goToRow(row, place);
  else if (place.code === "orphaned-translation") standing.querySelector(".orphans")?.click();
  else choose(place.code === "missing-translation" ? "missing" : "outdated");
  return true;
}

// Enter goes on to the next text, as in a spreadsheet; in a section of the rules it is a new line.
function onKey(event) {
  const row = list.rowOf(event.target);
  if (!row || event.key !== "Enter" || event.isComposing || event.shiftKey || !event.target.matches("textarea")) return;
  const isCommand = event.ctrlKey || event.metaKey;
  if (row.data.kind === "section" && !isCommand) return;
  event.preventDefault();
  if (isCommand && row.canBeAccepted && row.data.state !== "missing") row.accept();
  const nextForm = event.target.closest(".form")?.nextElementSibling;
  const next = list.shown[list.shown.indexOf(row) + 1];
  if (nextForm && !isCommand) nextForm.querySelector("textarea").focus();
  else if (next) list.focus(next);
}

for (const [value, [label]] of Object.entries(FILTERS)) {
  const input = element("input", { type: "radio", name: "texts", value });
  input.checked = value === filter;
  // A click on the one that is chosen sifts the rows again.
  input.addEventListener("click", () => choose(value));
  filters.append(element("label", {}, input, label, element("span", { class: "count" })));
}
search.addEventListener("input", () => choose(filter));
list.element.addEventListener("keydown", onKey);
list.element.addEventListener("focusin", ({ target }) => list.rowOf(target) && follow(list.rowOf(target)));

addJob({
  name: "translate",
  title: "Translate",
  order: 50,
  views: ["cards", "rulebook"],
  panel,
  refresh,
  onShow: ({ faults }) => faults !== faultsFrom && showFaults(),
  onFace,
  goTo,
});
