// Joins the server's state, the settings and the parts of the page.

import { Closer } from "./closer.js";
import { listenToControls, showControls, showGroupPicker } from "./controls.js";
import { byId, element, fill, icon, markIfLasting, setText } from "./dom.js";
import { showDownloads } from "./downloads.js";
import { picturesSettled, STALE_MS } from "./face.js";
import { Faults } from "./faults.js";
import { Grid } from "./grid.js";
import { changedCards, groupsOf, itemId, sectionsOf, titleOf } from "./groups.js";
import { Link } from "./link.js";
import { showEmptiness, showNotice } from "./notices.js";
import { changeSettings, inAddress, settings } from "./settings.js";
import { counted } from "./words.js";

const VIEWS = ["cards", "rulebook", "sheets", "box"];
// The server's next step waits this long at most for the cards' pictures, with which it would share the processor.
const CARDS_FIRST_MS = 500;

let state = {};
let isLost = false;
let changed = [];
let groups = [];
let groupsFrom = [];

const grid = new Grid(byId("table"), byId("grid"), {
  onOpen: (id) => closer.open(id),
  onResize: show,
  onScroll: (group) => showGroupPicker(groups, group),
});
const closer = new Closer(grid);
const faults = new Faults(goTo);
const link = new Link(
  () => ({ game: settings.game, language: settings.language, ...(settings.compare && { source: "yes" }) }),
  onState,
);

// For the studio, which adds to this page. `onShow` hears of each state and setting; `pause` gives the milliseconds
// that the server's next step is to wait, unless a file changes.
export const hooks = { onShow() {}, pause: () => 0, isTyping: () => false };
export { change, faults, grid };

async function onState(next) {
  const before = state;
  isLost = !next;
  state = next ?? state;
  const isEdited = state.about === before.about && before.cards && state.cards && state.cards !== before.cards;
  const edited = isEdited ? changedCards(before.cards, state.cards) : [];
  if (edited.length || state.about !== before.about) changed = edited;
  // Once chosen, the game stays chosen when another appears before it in the list.
  if (!settings.game && state.about) changeSettings({ game: state.about.game });
  show();
  if (edited.length < 10 && !hooks.isTyping()) grid.glow(edited.map(([section, key]) => itemId(section.key, key)));
  if (["check", "pages"].includes(state.progress?.waiting_for) && settings.view === "cards") {
    await Promise.race([picturesSettled(), new Promise((resolve) => setTimeout(resolve, CARDS_FIRST_MS))]);
  }
  return hooks.pause(state);
}

function change(changes) {
  changeSettings(changes);
  if (["game", "language", "compare"].some((name) => name in changes)) link.askAgain();
  show();
}

function show() {
  if (!VIEWS.includes(settings.view)) settings.view = VIEWS[0];
  const { view, search } = settings;
  showControls(state, settings);
  showNotice(state, isLost);
  showDownloads(state);
  showChanged();
  const verdict = faults.show(state, isLost);
  const parts = ["about", "cards", "pages", "source-cards", "source-pages", "printing", "faults"];
  const from = [JSON.stringify(settings), ...parts.map((name) => state[name])];
  if (from.some((input, index) => input !== groupsFrom[index]))
    [groups, groupsFrom] = [groupsOf(state, settings), from];
  showEmptiness(state, settings, !groups.length);
  // Without the language, so that changing it shows the same cards.
  grid.show(JSON.stringify([state.about?.game, view, search]), groups, settings.zoom[view]);
  closer.show(state);
  setText(byId("zoom-level"), `${Math.round((grid.zoom ?? 1) * 100)}%`);
  const waitingFor = state.progress?.waiting_for;
  const isStale = waitingFor === "cards" || Boolean(waitingFor && view !== "cards");
  byId("table").ariaBusy = isStale;
  markIfLasting(byId("grid"), "is-stale", isStale, STALE_MS);
  const found = groups.reduce((sum, group) => sum + group.found, 0);
  if (verdict) setText(byId("announcer"), search ? `${counted(found, "result")}. ${verdict}` : verdict);
  hooks.onShow(state, isLost);
}

function showChanged() {
  const [first] = changed;
  const name = first && (changed.length > 1 ? counted(changed.length, "card") : titleOf(...first, state));
  byId("changed").hidden = !first;
  fill(byId("changed"), [name], () => [element("span", {}, "Changed: ", element("bdi", {}, name)), icon("right")]);
}

function goTo(sectionKey, tileKey) {
  const id = itemId(sectionKey, tileKey);
  const section = sectionsOf(state).find(({ key }) => key === sectionKey);
  if (section && !grid.find(id)) change({ view: section.view, search: "" });
  grid.goTo(id, { glow: true });
}

const goToChanged = () => changed.length && goTo(changed[0][0].key, changed[0][1]);
const zoomTo = (zoom) => change({ zoom: { ...settings.zoom, [settings.view]: zoom } });

function switchGuides() {
  const isOn = !(settings.trim || settings.bleed || settings.safe);
  change({ trim: isOn, bleed: isOn, safe: isOn });
}

const SHORTCUTS = {
  ...Object.fromEntries(VIEWS.map((view, index) => [index + 1, () => change({ view })])),
  "/": () => byId("search").select(),
  "+": () => zoomTo(grid.nextZoom(1)),
  "=": () => zoomTo(grid.nextZoom(1)),
  "-": () => zoomTo(grid.nextZoom(-1)),
  0: () => zoomTo(undefined),
  g: switchGuides,
  n: () => faults.next(),
  c: goToChanged,
  "?": () => byId("keys").togglePopover(),
};

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isTyping = event.target.matches("select, [type=search], [data-takes-keys], [data-takes-keys] *");
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target === byId("search") && (key === "enter" || key === "arrowdown") && !event.isComposing) grid.focus();
  else if (settings.shortcuts && !isTyping && SHORTCUTS[key] && (!closer.isOpen || key === "g")) SHORTCUTS[key]();
  else return;
  event.preventDefault();
});
addEventListener("hashchange", () => change(inAddress()));
byId("zoom-in").addEventListener("click", SHORTCUTS["+"]);
byId("zoom-out").addEventListener("click", SHORTCUTS["-"]);
byId("zoom-reset").addEventListener("click", SHORTCUTS[0]);
byId("changed").addEventListener("click", goToChanged);
byId("group").addEventListener("change", ({ target }) => grid.scrollToGroup(target.value));
listenToControls(change);
show();
