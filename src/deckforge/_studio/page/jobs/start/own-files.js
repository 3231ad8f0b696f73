// Gathers the spreadsheet, pictures and rules that a game is to be made from, and sends them.

import { element, icon } from "/page/dom.js";
import { counted } from "/page/words.js";
import { ask } from "../../ask.js";
import { addIcons, button, chooseFiles, explained, select } from "../../parts.js";
import { newGesture } from "../../saving.js";

const MOST_BYTES = 100_000_000;
const pathOf = (file) => file.droppedPath || file.webkitRelativePath || file.name;

addIcons({ spreadsheet: "M2 3h12v10H2zM2 6.5h12M2 9.75h12M6 3v10", writing: "M3.5 2h6l3 3v9h-9zM6 8h4M6 11h4" });

export class OwnFiles {
  element = element("div", { class: "own-files" });
  // By name: a File, or null for one that lies in the game's folder already.
  #sheets = new Map();
  #sheet = "";
  #pictures = new Map();
  #rules = null;
  #ignored = [];
  #status = element("p", { role: "status" });
  #endings;
  #make;

  constructor({ endings, sheets_here }, make) {
    this.#endings = endings;
    this.#make = make;
    for (const name of sheets_here) this.#sheets.set(name, null);
    this.#sheet = sheets_here[0] ?? "";
    this.#draw();
  }

  add(files) {
    this.#ignored = [];
    for (const file of files.filter((one) => !/(^|\/)(\.|~\$)/.test(pathOf(one)))) {
      const is = (kind) => this.#endings[kind].some((ending) => file.name.toLowerCase().endsWith(ending));
      if (file.size > MOST_BYTES) this.#ignored.push(`${file.name} (over 100 MB)`);
      else if (is("picture")) this.#pictures.set(pathOf(file), file);
      else if (is("sheet")) {
        this.#sheets.set(file.name, file);
        this.#sheet = file.name;
      } else if (/\.md$/i.test(file.name) && (files.length === 1 || /rule/i.test(file.name))) this.#rules = file;
      else this.#ignored.push(file.name + (/\.zip$/i.test(file.name) ? " (unpack it first)" : ""));
    }
    this.#draw();
    this.element.querySelector(".primary")?.focus();
  }

  #draw() {
    const chooseFolder = () => {
      const input = element("input", { type: "file", webkitdirectory: "" });
      input.addEventListener("change", () => this.add([...input.files]));
      input.click();
    };
    const accepted = [...Object.values(this.#endings).flat(), ".md"].join();
    const held = this.#held().filter(Boolean);
    const [first, ...others] = this.#ignored;
    this.#say(first ? `Not used: ${first}${others.length ? ` and ${counted(others.length, "other file")}` : ""}.` : "");
    const isDropped = this.#sheets.get(this.#sheet) || this.#pictures.size;
    this.element.classList.toggle("has-dropped", Boolean(isDropped));
    this.element.replaceChildren(
      icon("upload"),
      element(
        "div",
        {},
        element("b", {}, held.length ? "Drop more here, or make the game" : "Drop a spreadsheet and its pictures here"),
        element("p", {}, this.#advice()),
        held.length && element("ul", {}, ...held),
        this.#status,
      ),
      element(
        "div",
        { class: "line" },
        button("Choose files", () => chooseFiles(accepted, (files) => this.add(files)), { kind: "plain" }),
        button("Choose a folder", chooseFolder, { kind: "plain" }),
        (this.#sheet || this.#pictures.size) &&
          button("Make the game", ({ currentTarget }) => this.#send(currentTarget), { kind: "primary" }),
      ),
    );
  }

  #advice() {
    if (this.#sheet) return this.#pictures.size ? "" : "Add pictures too, if the cards have any.";
    if (this.#pictures.size) return "With no spreadsheet, each picture becomes a finished card.";
    return "One row for each card, from Excel, LibreOffice or a CSV file. Or drop pictures of finished cards.";
  }

  #held() {
    const entry = (sign, name, shown, remove) => {
      const leaveOut = () => {
        remove();
        this.#draw();
        this.element.querySelector("button").focus();
      };
      return element(
        "li",
        {},
        icon(sign),
        shown,
        button(`Leave out ${name}`, leaveOut, { sign: "close", isSquare: true }),
      );
    };
    const sheets = select(
      [...this.#sheets.keys()].map((name) => [name, name]),
      this.#sheet,
    );
    sheets.ariaLabel = "The spreadsheet to use";
    sheets.addEventListener("change", () => {
      this.#sheet = sheets.value;
    });
    const pictures = counted(this.#pictures.size, "picture");
    return [
      this.#sheet &&
        entry("spreadsheet", "the spreadsheet", this.#sheets.size > 1 ? sheets : this.#sheet, () => {
          this.#sheets.clear();
          this.#sheet = "";
        }),
      this.#pictures.size && entry("picture", "the pictures", pictures, () => this.#pictures.clear()),
      this.#rules &&
        entry("writing", "the rules", this.#rules.name, () => {
          this.#rules = null;
        }),
    ];
  }

  #say(words, kind = "") {
    this.#status.textContent = words;
    this.#status.className = kind;
  }

  async #send(control) {
    const [batch, sheet] = [newGesture(), this.#sheets.get(this.#sheet)];
    const beside = [sheet, this.#rules].filter(Boolean).map((file) => [file.name, file]);
    const files = [...beside, ...withoutSharedFolders([...this.#pictures])];
    control.ariaDisabled = true;
    try {
      for (const [index, [name, file]] of files.entries()) {
        this.#say(`Reading ${index + 1} of ${files.length}…`);
        await ask("start/receive", { batch, name }, file);
      }
      this.#say("Working out the cards, and checking that each one fits…");
      await this.#make({ batch, sheet_here: sheet ? "" : this.#sheet });
      this.#say("");
    } catch (refused) {
      this.#say(explained(refused), "trouble");
    }
    control.ariaDisabled = false;
  }
}

function withoutSharedFolders(pictures) {
  const top = pictures[0]?.[0].match(/^[^/]*\//)?.[0];
  if (!top || !pictures.every(([path]) => path.startsWith(top))) return pictures;
  return withoutSharedFolders(pictures.map(([path, file]) => [path.slice(top.length), file]));
}
