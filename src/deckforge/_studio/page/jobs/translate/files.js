// A translation's files as a whole: sending them to a translator, taking them back, and clearing out what is unused.

import { element } from "/page/dom.js";
import { counted } from "/page/words.js";
import { downloadButton } from "../../download.js";
import { button, chooseFiles, dialog, faultLine, popOver, say } from "../../parts.js";
import { command, undoOffer, write } from "../../saving.js";

const KINDS = [
  [".xlsx", "Excel workbook"],
  [".csv", "CSV file"],
  [".po", "PO file, for Poedit or Weblate"],
];
const MOST_LISTED = 12;

function listed(entries, lineFor) {
  const more = entries.length - MOST_LISTED;
  const rest = more > 0 && element("p", {}, `and ${more} more`);
  return element("div", { class: "listed" }, ...entries.slice(0, MOST_LISTED).map(lineFor), rest);
}

function chooseExport({ currentTarget }) {
  const choices = KINDS.map(([suffix, label]) => downloadButton(label, "translate/export", () => ({ suffix }), ""));
  const advice = element(
    "p",
    { class: "menu-advice" },
    "For a translator who has no studio. Import it when it comes back.",
  );
  popOver(currentTarget, "Export", advice, element("div", { class: "choices menu" }, ...choices));
}

async function take(file, values = {}) {
  const { count, faults } = (await command("translate/take", { name: file.name, ...values }, { file })) ?? {};
  if (!faults) return;
  const taken = `Imported ${counted(count, "text")}`;
  if (!faults.length) return count ? say(taken, undoOffer()) : say("This file has nothing new");
  const isRival = ({ code }) => code === "would-overwrite";
  const lines = listed(faults, (fault) => faultLine(isRival(fault) ? { ...fault, hint: "" } : fault));
  if (faults.some(isRival)) dialog(taken, [lines], "Take the file’s texts", () => take(file, { overwrite: "yes" }));
  else dialog(taken, [lines], "OK", () => {});
}

export const exchangeButtons = [
  button("Export", chooseExport, { sign: "download" }),
  button("Import", () => chooseFiles(".xlsx,.ods,.csv,.tsv,.po", ([file]) => take(file), false), { sign: "upload" }),
];

export function orphansButton(keys) {
  const ask = () => {
    const advice = element("p", {}, "The source no longer has these, so they are not printed.");
    const lines = listed(keys, (key) => element("p", { dir: "auto" }, key.replaceAll("/", " › ")));
    dialog("Unused texts", [advice, lines], "Remove them", () => write("translate/remove_orphans", { keys }));
  };
  return button(`${keys.length} unused`, ask, { sign: "bin", kind: "quiet orphans" });
}
