// Print: home or a shop and their options, the faults for that choice, and its files.

import { element, fill } from "/page/dom.js";
import { LOCAL_PAPER } from "/page/groups.js";
import { capitalised } from "/page/words.js";
import { live } from "../ask.js";
import { downloadButton } from "../download.js";
import { button, emptiness, explained, say } from "../parts.js";
import { command, read, undoOffer } from "../saving.js";
import { Settings } from "../settings.js";
import { addJob, openJob } from "../studio.js";
import { settingInput, toggle, wayPicker } from "./print/form.js";
import { outcomeParts } from "./print/outcome.js";
import { SETTINGS } from "./print/words.js";

// `saved` and `values` are texts by print.yaml's keys: as the file has them, and as the form does.
let choice = { offers: null, saved: {}, values: {}, isLowInk: false };
let drawnFrom = "";
let isChecking = false;
let isStale = false;

const ways = element("div");
const fields = element("div", { class: "print-settings" });
const keep = button("Save these choices", save, {
  kind: "plain",
  title: "In print.yaml, for next time and for deckforge build",
});
const contents = element("fieldset", { class: "print-contents" });
const own = new Settings("print");
const outcome = element("div", { id: "print-outcome" });
const panel = element(
  "div",
  { id: "print-job" },
  element("div", { class: "print-ways" }, ways),
  element("div", { class: "print-form" }, fields, keep, contents, own.element),
  outcome,
);

const way = () => choice.offers.ways.find(({ name }) => name === choice.values.target);

async function refresh() {
  const offers = await read("print/choices");
  const from = JSON.stringify([live.state.about?.game, { ...offers, has_box: null, left_out: null }]);
  if (from !== drawnFrom) {
    const isSameGame = drawnFrom && JSON.parse(drawnFrom)[0] === live.state.about?.game;
    const unsaved = Object.entries(choice.values).filter(([name, text]) => isSameGame && text !== choice.saved[name]);
    const saved = savedValues(offers);
    choice = { ...choice, offers, saved, values: { ...saved, ...Object.fromEntries(unsaved) } };
    if (!way()) choice.values.target = "home";
    drawnFrom = from;
    ways.replaceChildren(wayPicker(choice, set));
    drawFields();
  }
  choice.offers = offers;
  showContents();
  await own.load({ target: choice.values.target });
  check();
}

function savedValues({ settings, saved }) {
  const text = (name, { usual = "", one_of = [] }) => {
    const written = [saved[name] ?? usual].flat().map((one) => String(one).trim());
    const folded = written.map((one) => one.toLowerCase());
    if (name === "target") return folded[0] || "home";
    if (name === "paper") return folded.includes(LOCAL_PAPER) ? LOCAL_PAPER : folded[0] || LOCAL_PAPER;
    return one_of.length ? folded[0] : written.join(",");
  };
  return Object.fromEntries(Object.entries({ ...settings, target: {} }).map(([name, one]) => [name, text(name, one)]));
}

// One target and one paper, whatever is saved; and the other settings that differ from the file's.
function changed() {
  const { values, saved } = choice;
  const names = way().settings.filter((name) => name === "paper" || values[name] !== saved[name]);
  return Object.fromEntries(["target", ...names].map((name) => [name, values[name]]));
}

function set(name, text) {
  choice.values[name] = text;
  if (name === "duplex" && text !== "manual") choice.values.reverse_backs = "false";
  if (name === "target") {
    drawFields();
    own.load({ target: text }).catch(() => {});
  }
  showFields();
  showContents();
  check();
}

function drawFields() {
  const input = (name) => {
    const made = element("div", { "data-setting": name }, settingInput(name, choice, set));
    if (name === "back_offset")
      made.append(downloadButton("Test sheet", "print/calibration", () => ({ changed: changed() })));
    return made;
  };
  const { true: rare = [], false: usual = [] } = Object.groupBy(way().settings, (name) =>
    Boolean(SETTINGS[name]?.isRare),
  );
  const more = element("details", {}, element("summary", {}, "More"), ...rare.map(input));
  more.open = rare.some((name) => choice.values[name] !== choice.offers.settings[name].usual);
  const saveInk = (isOn) => {
    choice.isLowInk = isOn;
    check();
  };
  const isHome = way().kind === "home";
  fields.replaceChildren(
    ...[
      element("h2", {}, capitalised(way().title)),
      !way().settings.length && element("p", {}, "The files are made the way that it needs them."),
      ...usual.map(input),
      isHome && toggle("Save ink, for a playtest", choice.isLowInk, saveInk),
      rare.length && more,
    ].filter(Boolean),
  );
  showFields();
}

function showFields() {
  for (const field of fields.querySelectorAll("[data-setting]")) {
    field.hidden = SETTINGS[field.dataset.setting]?.when?.(choice.values) === false;
  }
  const isSaved = ([name, text]) =>
    name === "paper" ? [choice.offers.saved.paper].flat().includes(text) : text === choice.saved[name];
  keep.ariaDisabled = Object.entries(changed()).every(isSaved);
}

// These belong to the game, so they are saved at once.
function showContents() {
  const [{ decks, left_out, has_box }, { target }] = [choice.offers, choice.values];
  const parts = [
    ...[...(decks.length > 1 || left_out[target].length ? decks : []), ...(way().books ?? [])].map((deck) => [
      capitalised(deck),
      "set_deck",
      { target, deck },
    ]),
    ...(way().takes_box ? [["A box", "set_box", {}]] : []),
  ];
  const part = ([label, route, values]) =>
    toggle(
      label,
      false,
      async (is_wanted) => (await command(`print/${route}`, { ...values, is_wanted })) || showContents(),
    );
  fill(contents, parts, () => [element("legend", {}, "Include"), ...parts.map(part)]);
  contents.hidden = !parts.length;
  for (const [at, [, , { deck }]] of parts.entries()) {
    contents.elements[at].checked = deck ? !left_out[target].includes(deck) : has_box;
  }
}

// One at a time, since the server cannot be interrupted; the last choice always gets its turn.
async function check() {
  isStale = true;
  outcome.ariaBusy = outcome.inert = true;
  if (!outcome.firstChild) outcome.append(emptiness("Checking…", "Every card and page is being laid out."));
  if (isChecking) return;
  isChecking = true;
  let parts;
  while (isStale) {
    isStale = false;
    const asked = { changed: changed(), is_low_ink: choice.isLowInk && way().kind === "home" };
    try {
      const found = await read("print/outcome", asked);
      own.showFaults(found.faults);
      parts = outcomeParts(found, asked, choice.values, capitalised(way().title));
    } catch (refused) {
      if (refused.hint === undefined) reportError(refused);
      parts = [emptiness("This choice cannot be printed", explained(refused))];
    }
  }
  outcome.replaceChildren(element("div", {}, ...parts));
  isChecking = outcome.ariaBusy = outcome.inert = false;
}

async function save() {
  if (!(await command("print/save", { changed: changed() }))) return;
  choice.saved = { ...choice.saved, ...changed() };
  say("Saved as the way to print this game", undoOffer());
}

// Only what is wrong with one of the game's own settings here.
async function goTo(place) {
  // A shop that takes no box does not show its settings; and a target's own file has its name.
  const [chosen, named] = [choice.values.target ?? "home", place.file.match(/targets\/([^/]+)\.ya?ml$/i)?.[1]];
  for (const target of new Set([chosen, named ?? "home"])) {
    await own.load({ target }).catch(() => {});
    if (!own.find(place)) continue;
    if (!choice.offers) await refresh();
    if (target !== choice.values.target && choice.offers.ways.some(({ name }) => name === target)) {
      set("target", target);
      ways.replaceChildren(wayPicker(choice, set));
    }
    await own.load({ target });
    openJob("print");
    own.find(place)?.focus();
    return true;
  }
  await own.load({ target: chosen }).catch(() => {});
  return false;
}

addJob({ name: "print", title: "Print", order: 70, views: [], panel, refresh, goTo });
