// Turns the preview's page into the studio: a tab for each job, and its panel beside the live cards.

import { byId, element } from "/page/dom.js";
import { change, faults, hooks } from "/page/main.js";
import { LACKING, STOPPED } from "/page/notices.js";
import { recall, settings, store } from "/page/settings.js";
import { live } from "./ask.js";
import { button, emptiness, explained, say } from "./parts.js";
import {
  command,
  dismissComplaints,
  flush,
  lastSave,
  readHistory,
  savingControls,
  travel,
  troubleList,
  undoOffer,
} from "./saving.js";
import { faceAt, showTile, spotsOf } from "./stage.js";
import { forgetStock } from "./stock.js";

const STORE = "deckforge-studio-1";
// The server's later steps would hold up the next key's picture, so each waits for this long a pause in the typing.
const PAUSE_MS = { check: 350, pages: 1200 };
const SHARE = { least: 0.25, usual: 0.56, most: 0.8, step: 0.02 };

const jobs = [];
const tabs = element("fieldset", { id: "jobs", class: "tabs" });
const panels = element("section", { id: "panel", "data-takes-keys": "" });
const splitter = element("div", { id: "splitter", role: "separator", tabindex: 0, "aria-label": "Width of the panel" });
const stage = element("div", { id: "stage" });
const refusal = element("div", { class: "job", hidden: "" });
let wanted = recall("sessionStorage", STORE).job;
let current = null;
let refreshedFor = "";
let isRefreshing = false;
let isStarted = false;

// A job is { name, title, order, panel } and any of:
//   views          the preview's views that it shows beside its panel; ["cards"] by default, and [] for none
//   isOffered(state)  by default, while there is a game
//   refresh(state)    reads what it shows: when it is opened, and when a file, the game or the language has changed
//   onShow(state)     hears of every state and setting while it is open
//   onLeave()
//   onFace(face, event)  takes a click on a card or page, in place of the large view; see stage.js. By
//                     default it goes to where the word was written
//   goTo(place)       shows a { file, line, column } if it can, and gives true if so
export function addJob(job) {
  const onFace = async (face) => face.point && goToWords(await spotsOf(face));
  jobs.push({ views: ["cards"], isOffered: (state) => Boolean(state.about), onFace: job.panel && onFace, ...job });
  jobs.sort((one, other) => one.order - other.order);
  if (job.panel) {
    job.panel.classList.add("job");
    job.panel.hidden = true;
    panels.append(job.panel);
  }
}

export function openJob(name, { keepsView = true } = {}) {
  wanted = name;
  store("sessionStorage", STORE, { job: name });
  const { views } = jobs.find((job) => job.name === name);
  change(views.length && !(keepsView && views.includes(settings.view)) ? { view: views[0], search: "" } : {});
}

// In whichever job can show it, the open one first.
export async function goToPlace(place) {
  for (const job of new Set([current, ...jobs])) {
    if (await job?.goTo?.(place)) return true;
  }
  return false;
}

// To where the words that were clicked are written; failing that, to the element that prints them.
export async function goToWords(spots) {
  const words = spots.find(({ role }) => role === "text" || role === "line");
  if (!words) return false;
  for (const place of [words.source, words.element]) if (place && (await goToPlace(place))) return true;
  say("These words are made by deckforge, and cannot be changed here.");
  return true;
}

export async function goToFault(fault) {
  if (await goToPlace(fault)) return;
  const accept = async () => {
    if (await command("game/allow", { code: fault.code })) say("Such warnings are no longer shown", undoOffer());
  };
  const offer = fault.severity === "warning" && button("Accept such warnings", accept);
  say(`This is in ${fault.file.split("/").at(-1)}, line ${fault.line}.`, offer || undefined);
}

export function addKeyHelp(keys) {
  for (const [names, meaning] of keys) {
    const shown = names.flatMap((name) => [element("kbd", {}, name), " "]);
    document.querySelector("#keys dl").append(element("dt", {}, ...shown), element("dd", {}, meaning));
  }
}

function show(state) {
  live.state = state;
  if (!isStarted || !state.shelf) return;
  const offered = jobs.filter((job) => job.isOffered(state));
  let job = offered.find(({ name }) => name === wanted) ?? offered.find(({ views }) => views.length) ?? offered[0];
  // A key or a fault has chosen a view that this job does not have.
  if (job?.views.length && !job.views.includes(settings.view)) {
    if (job !== current && job.name === wanted) return openJob(job.name);
    job = offered.find(({ views }) => views.includes(settings.view)) ?? job;
    wanted = job.name;
  }
  showTabs(offered, job);
  if (job !== current) enter(job);
  job?.onShow?.(state);
  refresh();
}

function showTabs(offered, chosen) {
  const names = offered.map(({ name }) => name).join();
  if (tabs.dataset.names !== names) {
    tabs.dataset.names = names;
    const tab = ({ name, title }) =>
      element("label", {}, element("input", { type: "radio", name: "job", value: name }), title);
    tabs.replaceChildren(element("legend", { class: "unseen" }, "Job"), ...offered.map(tab));
  }
  for (const input of tabs.elements) input.checked = input.value === chosen?.name;
}

function enter(job) {
  current?.onLeave?.();
  current = job;
  dismissComplaints();
  showTile();
  refusal.hidden = true;
  for (const { panel } of jobs) if (panel) panel.hidden = panel !== job?.panel;
  document.body.dataset.job = job?.name ?? "";
  panels.ariaLabel = job?.title;
  panels.hidden = !job?.panel;
  stage.hidden = job?.views.length === 0;
  splitter.hidden = panels.hidden || stage.hidden;
  stage.classList.toggle("takes-clicks", Boolean(job?.onFace));
  byId("view").hidden = !(job?.views.length > 1);
  for (const input of byId("view").elements) input.parentNode.hidden = !job?.views.includes(input.value);
}

async function refresh() {
  const { state } = live;
  const reason = JSON.stringify([current?.name, state.about, state.progress?.revision]);
  if (isRefreshing || reason === refreshedFor) return;
  // What was typed is in the panel already, so its card's picture comes first.
  const { waiting_for, revision } = state.progress ?? {};
  const isBusy = lastSave.wasTyped && revision <= lastSave.revision && ["cards", "check"].includes(waiting_for);
  if (isBusy && refreshedFor && JSON.parse(refreshedFor)[0] === current?.name) return;
  const job = current;
  [isRefreshing, refreshedFor] = [true, reason];
  forgetStock();
  try {
    await job?.refresh?.(state);
    showRefusal(job, null);
  } catch (refused) {
    if (!refused.hint) reportError(refused);
    showRefusal(job, refused);
  }
  if (state.progress?.revision !== lastSave.revision) await readHistory();
  isRefreshing = false;
  refresh();
}

function showRefusal(job, refused) {
  if (job !== current || !job?.panel) return;
  refusal.hidden = !refused;
  job.panel.hidden = Boolean(refused);
  if (refused) refusal.replaceChildren(emptiness("This cannot be edited just now", explained(refused)));
}

// The card that is being typed on is ringed already, and a glow at each key would keep the browser painting.
const isTyping = () => lastSave.wasTyped && performance.now() - lastSave.time < PAUSE_MS.pages;

function pause({ progress }) {
  // The check's pause counts from the picture, so that a slow machine does not spend it drawing.
  const since = progress?.waiting_for === "check" ? performance.now() : lastSave.time;
  const wait = since + (PAUSE_MS[progress?.waiting_for] ?? 0) - performance.now();
  return wait > 0 && lastSave.wasTyped && settings.view === lastSave.view ? wait : 0;
}

function setShare(share) {
  const kept = Math.min(Math.max(share, SHARE.least), SHARE.most);
  document.body.style.setProperty("--share", kept);
  splitter.ariaValueNow = Math.round(kept * 100);
  store("localStorage", STORE, { share: kept });
}

function listenToSplitter() {
  setShare(recall("localStorage", STORE).share ?? SHARE.usual);
  splitter.ariaOrientation = "vertical";
  splitter.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    splitter.setPointerCapture(event.pointerId);
  });
  splitter.addEventListener("pointermove", ({ pointerId, clientX }) => {
    if (splitter.hasPointerCapture(pointerId)) setShare(clientX / innerWidth);
  });
  splitter.addEventListener("dblclick", () => setShare(SHARE.usual));
  splitter.addEventListener("keydown", ({ key }) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (way) setShare(splitter.ariaValueNow / 100 + way * SHARE.step);
  });
}

function onKey(event) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // What is typed in these is not saved, so the browser's own undo is the one that is meant.
  const isOwn = event.target.matches("[type=search], dialog *, .popped *");
  if (key === "s") flush();
  else if (key === "z" && !isOwn) travel(event.shiftKey ? "redo" : "undo");
  else if (key === "y" && !isOwn) travel("redo");
  else return;
  event.preventDefault();
}

function onStageClick(event) {
  const face = current?.onFace && !event.shiftKey && faceAt(event);
  if (!face) return;
  event.stopPropagation();
  Promise.resolve(current.onFace(face, event)).catch((refused) => refused.hint || reportError(refused));
}

function onFaultClick({ target }) {
  const entry = target.closest(".fault");
  const fault = entry && live.state.faults.faults[[...entry.parentNode.children].indexOf(entry)];
  if (fault && current?.panel && getSelection().isCollapsed) goToFault(fault);
}

function rearrangePage() {
  const [table, tools, view] = [byId("table"), document.querySelector(".tools"), byId("view")];
  document.body.classList.add("studio");
  view.replaceWith(tabs);
  view.className = "segments";
  tools.prepend(view);
  const [ends, workspace] = [element("div", { class: "ends" }), element("div", { id: "workspace" })];
  byId("download").before(ends);
  ends.append(savingControls, byId("download"));
  table.before(workspace, troubleList);
  panels.append(refusal);
  stage.append(tools, table);
  workspace.append(panels, splitter, stage);
  panels.hidden = splitter.hidden = true;
  addKeyHelp([
    [["Ctrl", "Z"], "Undo; with Shift, redo"],
    [["Shift", "click"], "Look closer, while editing"],
  ]);
}

function start() {
  isStarted = true;
  addJob({
    name: "preview",
    title: "Preview",
    order: 60,
    views: ["cards", "rulebook", "sheets", "box"],
  });
  change({});
}

Object.assign(hooks, { onShow: show, pause, isTyping });
faults.opensItself = false;
STOPPED.words = "The studio has stopped. Run deckforge studio again, and open the address that it prints.";
LACKING.cards = ["No cards", "Add a deck, and its cards appear here."];
LACKING.rulebook = ["No rulebook", "Write the rules, and their pages appear here."];
rearrangePage();
listenToSplitter();
tabs.addEventListener("change", ({ target }) => openJob(target.value, { keepsView: target.value === "preview" }));
byId("table").addEventListener("click", onStageClick, { capture: true });
byId("faults").addEventListener("click", onFaultClick);
addEventListener("keydown", onKey);
// A file that is dropped beside its target would replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
// By then every job's script has run.
addEventListener("DOMContentLoaded", start);
