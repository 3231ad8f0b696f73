// The verdict in the status bar, and the list of faults under it.

import { byId, element, fill, icon, showSpinner } from "./dom.js";
import { sectionsOf, titleOf } from "./groups.js";
import { counted, languageName, withQuotesApart } from "./words.js";

const NONE = { errors: 0, warnings: 0, faults: [] };

export function faultEntry(fault, action) {
  const [before, faulty, after] = fault.excerpt ?? [];
  return element(
    "li",
    { class: `fault ${fault.severity}` },
    icon(fault.severity),
    element(
      "div",
      {},
      element("p", { class: "message" }, element("span", { class: "unseen" }, `${fault.severity}: `), withQuotesApart(fault.message)),
      element(
        "p",
        { class: "where" },
        element("code", {}, `${fault.file}:${fault.line}:${fault.column}`),
        element("code", { class: "code" }, fault.code),
      ),
      fault.excerpt && element("pre", {}, before, element("mark", {}, faulty || " "), after),
      element("p", { class: "hint" }, element("b", {}, "Hint: "), fault.hint),
    ),
    action,
  );
}

export class Faults {
  #found = NONE;
  #isClosed = false;
  #last = -1;
  #goTo;
  // Off where faults come and go with each key that is typed.
  opensItself = true;

  constructor(goTo) {
    this.#goTo = goTo;
    byId("verdict").addEventListener("click", () => {
      this.#isClosed = !this.#isClosed;
      this.#fold();
    });
    byId("faults").addEventListener("click", ({ target }) => {
      const button = target.closest(".fault")?.querySelector("button");
      // Dragging across a file's name, to copy it, is not a click.
      if (button && (target === button || getSelection().isCollapsed)) this.#visit(+button.value);
    });
  }

  show(state, isLost) {
    const found = state.faults ?? NONE;
    if (!this.opensItself) this.#isClosed ||= !this.#found.faults.length;
    else if (found.errors > this.#found.errors) this.#isClosed = false;
    const isBusy = !isLost && (!state.shelf || Boolean(state.progress?.waiting_for));
    const { errors, warnings } = (this.#found = found);
    const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
    const [sign, words] = this.#verdict(state, isLost, counts);
    byId("verdict").dataset.state = isBusy ? "busy" : sign;
    showSpinner(byId("verdict"), isBusy, state.progress?.revision);
    fill(byId("verdict"), [sign, words, counts], () => [
      element("span", { class: `sign ${sign}` }, icon(sign), icon("busy")),
      words,
      counts.length && icon("down"),
    ]);
    this.#list(state);
    this.#fold();
    return isBusy ? "" : words;
  }

  next() {
    const placed = this.#found.faults.flatMap((fault, index) => (fault.places.length ? index : []));
    if (placed.length) this.#visit(placed.find((index) => index > this.#last) ?? placed[0]);
  }

  #verdict(state, isLost, counts) {
    if (isLost) return ["kept", "Not connected"];
    if (counts.length) return [this.#found.errors ? "error" : "warning", counts.join(", ")];
    if (state.shelf && !state.about) return ["kept", "Waiting for a game"];
    if (!state.printing) return ["busy", "Laying out…"];
    // Only the edition on screen is checked, and a build takes them all.
    const { games } = state.shelf;
    const game = games.find(({ name }) => name === state.about.game);
    const scope = [games.length > 1 && game.title, game.languages.length > 1 && languageName(state.about.language)];
    return ["ok", ["No faults", ...scope.filter(Boolean)].join(" in ")];
  }

  #list(state) {
    const { errors, warnings, faults } = this.#found;
    const unlisted = errors + warnings - faults.length;
    const action = ({ places }, index) => {
      const section = sectionsOf(state).find(({ key }) => key === places[0]?.[0]);
      if (!section) return null;
      const name = titleOf(section, places[0][1], state) + (places.length > 1 ? ` and ${places.length - 1} more` : "");
      return element(
        "button",
        { value: index, "aria-label": `Go to ${name}` },
        element("bdi", {}, name),
        icon("right"),
      );
    };
    fill(byId("faults"), [faults, unlisted], () => [
      element("ul", {}, ...faults.map((fault, index) => faultEntry(fault, action(fault, index)))),
      unlisted &&
        element("p", { class: "unlisted" }, `${counted(unlisted, "more fault")}: deckforge check lists them.`),
    ]);
  }

  #fold() {
    const hasFaults = this.#found.faults.length > 0;
    byId("faults").hidden = !hasFaults || this.#isClosed;
    byId("verdict").ariaExpanded = hasFaults ? !this.#isClosed : null;
    byId("verdict").ariaDisabled = !hasFaults;
    if (!hasFaults) this.#isClosed = false;
  }

  #visit(index) {
    this.#last = index;
    [...byId("faults").querySelectorAll(".fault")].forEach((entry, at) => {
      entry.classList.toggle("is-current", at === index);
      if (at === index) entry.scrollIntoView({ block: "nearest" });
    });
    this.#goTo(...this.#found.faults[index].places[0]);
  }
}
