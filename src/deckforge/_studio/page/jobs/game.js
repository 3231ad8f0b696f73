// Game: its title, words, facts, symbols and ranks, and what it says of its decks, books and languages.

import { element, fill } from "/page/dom.js";
import { languageName } from "/page/words.js";
import { live } from "../ask.js";
import { inputFor } from "../inputs.js";
import { button, dialog, labelled, say, select } from "../parts.js";
import { command, undoOffer, write } from "../saving.js";
import { Settings } from "../settings.js";
import { addJob, openJob } from "../studio.js";

const form = new Settings("game", toolsFor);
const note = element("div");
const panel = element("div", { id: "game-job" }, note, form.element);

function toolsFor({ title, marks }) {
  const remove = async () => {
    if (await command("game/remove", { name: marks.removes })) say(`Removed ${title}, in every language`, undoOffer());
  };
  return [
    marks.adds &&
      button(`Add a ${marks.adds}`, { fact: askForFact, symbol: askForSymbol }[marks.adds], { sign: "plus" }),
    marks.removes && button(`Remove ${title}`, remove, { sign: "bin", isSquare: true }),
  ];
}

function askForFact() {
  const name = element("input", { class: "box-input", required: "", dir: "auto", placeholder: "such as hand size" });
  const help = "Under Rules, Insert then quotes it. A change here reaches every language.";
  const kind = select([
    ["", "A number or a word"],
    ["list", "A list"],
  ]);
  dialog("New fact", [labelled("Name", name, help), labelled("Kind", kind)], "Add fact", () =>
    add("fact", { name: name.value, is_list: Boolean(kind.value) }),
  );
}

function askForSymbol() {
  const sign = element("input", { class: "box-input", required: "", dir: "auto", placeholder: "such as {G}" });
  let meaning = "";
  const set = (typed) => {
    meaning = typed;
  };
  const inputs = [
    labelled("Sign", sign, "What you type on a card or in the rules."),
    labelled("Prints", inputFor({ name: "prints", type: "markdown" }, "", set), "An icon or words; \\n is a new line."),
  ];
  dialog("New symbol", inputs, "Add symbol", () => add("symbol", { sign: sign.value, meaning }));
}

async function add(kind, values) {
  const { key } = await write(`game/add_${kind}`, values);
  // Once the dialog has closed.
  form.load().then(() => form.get(key)?.focus(), reportError);
}

async function refresh() {
  await form.load();
  onShow(live.state);
}

function onShow({ about: { language, source }, faults }) {
  const words = `These words are the ${languageName(source)} source. Their ${languageName(language)} is typed under Translate.`;
  fill(note, words, () => [language !== source && element("p", { class: "job-note" }, words)]);
  form.showFaults(faults?.faults ?? []);
}

async function goTo(place) {
  await form.load().catch(() => {});
  const setting = form.find(place);
  if (!setting) return false;
  openJob("game");
  onShow(live.state);
  setting.focus();
  return true;
}

addJob({ name: "game", title: "Game", order: 55, views: ["cards", "rulebook", "box"], panel, refresh, onShow, goTo });
