// Start: in a folder with no game, begin from a design, one of our games, or your own files.

import { element } from "/page/dom.js";
import { change } from "/page/main.js";
import { capitalised, counted, languageName } from "/page/words.js";
import { addressOf } from "../ask.js";
import { languagePicker } from "../languages.js";
import { acceptDrops, button, labelled, sentence } from "../parts.js";
import { command, read, travel, write } from "../saving.js";
import { addJob, openJob } from "../studio.js";
import { OwnFiles } from "./start/own-files.js";

const ABOUT = {
  "picture-card": ["Picture and text", "A name, a picture and rules text"],
  "text-card": ["Text", "Rules text, lists and numbers"],
  "full-picture-card": ["Full picture", "Art to the edges, and a few words"],
  "prompt-card": ["Question", "One question or word, in large letters"],
  "jibber-jabble": [null, "Word cards, in three languages"],
  jingle: [null, "Tarot cards, tokens and a mat"],
  "speaky-spokey": [null, "Phrase cards, score sheets and a box"],
};

const panel = element("div", { id: "start-job" });
const account = element("div", { id: "start-account" });
const title = element("input", { class: "box-input", maxlength: 60, dir: "auto" });
const language = languagePicker({ first: "Decide for me" });
const named = () => ({ title: title.value, written_in: language.value });
let isStarting = false;

async function refresh() {
  if (panel.firstChild) return;
  const offers = await read("start/offers");
  const own = new OwnFiles(offers, (values) => fromFiles(values));
  const design = (name) => offer(name, ABOUT[name]?.[0], "start/from_design", () => ({ design: name, ...named() }));
  const game = ({ name, title: words }) => offer(name, words, "start/from_game", { original: name });
  title.value = offers.title;
  acceptDrops(panel, (files) => own.add(files));
  panel.append(
    element(
      "div",
      {},
      element(
        "header",
        {},
        element(
          "div",
          {},
          element("h2", {}, "Start a game"),
          element("p", {}, "Its files will be kept in ", element("code", {}, offers.folder)),
        ),
        labelled("Title", title),
        labelled("Language", language.element),
      ),
      section("From your own cards", "", own.element),
      section("From a design", "Three sample cards, to write over.", shelf(offers.designs.map(design))),
      section("From one of our games", "A whole game with its rulebook, to change.", shelf(offers.games.map(game))),
    ),
  );
}

const shelf = (offers) => element("div", { class: "offers" }, ...offers);

const section = (heading, about, content) =>
  element("section", {}, element("h3", {}, heading, about && element("span", {}, about)), content);

function offer(name, label, route, values) {
  const faces = [0, 1, 2].map((place) => {
    const face = element("img", { alt: "", draggable: "false", src: addressOf("start/face", { name, place }) });
    face.addEventListener("load", () => face.classList.add("is-drawn"));
    return face;
  });
  const made = element(
    "button",
    { type: "button", class: "offer" },
    element("span", { class: "fan" }, ...faces),
    element("b", {}, label ?? name),
    element("span", {}, ABOUT[name]?.[1]),
  );
  made.addEventListener("click", async () => {
    if (isStarting) return;
    // A browser asks a server only so much at a time, so the game would wait for the pictures yet to be drawn.
    const waiting = [...panel.querySelectorAll(".fan img:not(.is-drawn)")].map((face) => [face, face.src]);
    for (const [face] of waiting) face.removeAttribute("src");
    isStarting = made.ariaBusy = true;
    if (await command(route, values)) enter("cards");
    isStarting = made.ariaBusy = false;
    for (const [face, src] of waiting) Object.assign(face, { loading: "lazy", src });
  });
  return made;
}

function enter(job) {
  change({ game: "", language: "", view: "cards" });
  openJob(job);
}

async function fromFiles(values) {
  const answer = await write("start/from_files", { ...values, ...named() });
  showAccount(answer.account);
  enter("started");
}

const remarks = (lines) => lines.length && element("ul", {}, ...lines.map((line) => element("li", {}, sentence(line))));

function deckAccount({ name, sheet, cards, size, roles, left_out, notes, repairs }) {
  const rows = [
    ...Object.entries(roles),
    ...Object.entries(left_out).map(([why, columns]) => ["left out", `${columns} (${why})`]),
  ].flatMap(([role, columns]) => [element("dt", {}, capitalised(role)), element("dd", { dir: "auto" }, columns)]);
  const mended = repairs.length && element("p", {}, "The cards are in a mended copy of the sheet:");
  return section(
    `Deck “${name}”${sheet ? `, from the sheet “${sheet}”` : ""}`,
    `${counted(cards, "card")}, ${size}`,
    element("div", {}, rows.length && element("dl", {}, ...rows), remarks(notes), mended, remarks(repairs)),
  );
}

function otherNotes({ notes, has_rules, rules_fault: fault, pictures, lacks_pictures, guessed_language: language }) {
  const unused = pictures?.are_used ? "" : ", but no card names one, or has the name of one";
  return [
    has_rules && "The rulebook is made from a copy of your rules.",
    fault && `Your rules were left out, for line ${fault.line}: ${fault.message}. Paste them under Rules to mend them.`,
    ...notes,
    pictures && `Copied ${counted(pictures.count, "picture")}${unused}.`,
    lacks_pictures && "For the cards to show their pictures, start again and drop those in too.",
    language && `The language seems to be ${languageName(language)}.`,
  ].filter(Boolean);
}

function showAccount(made) {
  const { decks, has_errors } = made;
  const notes = otherNotes(made);
  account.replaceChildren(
    element(
      "div",
      {},
      element("h2", {}, has_errors ? "Your game is made, with errors to mend" : "Your game is ready"),
      element("p", {}, "This is what each of your columns and files became. All of it can be changed."),
      ...decks.map(deckAccount),
      notes.length && section("Also", "", remarks(notes)),
    ),
    element(
      "div",
      { class: "job-bar" },
      button("Go on to the cards", () => openJob("cards"), { kind: "primary" }),
      button("Start again", () => travel("undo"), { sign: "undo" }),
    ),
  );
}

addJob({ name: "start", title: "Start", order: 0, views: [], panel, refresh, isOffered: ({ about }) => !about });
addJob({
  name: "started",
  title: "Start",
  order: 1,
  panel: account,
  // Its Start again is an undo, which after other edits would take back one of those.
  onLeave() {
    account.replaceChildren();
    queueMicrotask(() => change({}));
  },
  isOffered: ({ about }) => Boolean(about && account.firstChild),
});
