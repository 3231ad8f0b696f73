// Groups of single settings, as settings.py gives them. Each is saved as it is typed, and shows its own faults.

import { element, fill } from "/page/dom.js";
import { capitalised, languageName } from "/page/words.js";
import { ask, edition, live } from "./ask.js";
import { controlOf, inputFor, nameOf, wordsOf } from "./inputs.js";
import { button, faultLine, say } from "./parts.js";
import { command, read, save, typingGestures, undoOffer } from "./saving.js";
import { isAt } from "./stage.js";

class Setting {
  element = element("div", { class: "setting" });
  #faults = element("div", { class: "setting-faults", role: "status" });
  #gestureNow = typingGestures();
  #form;
  // What the file has, as far as the page knows; and what has been typed since, if anything.
  #seen;
  #unsaved = null;
  #isBlank = false;

  constructor(form, { is_spare }) {
    this.#form = form;
    this.element.hidden = is_spare;
    // What was emptied, and so not saved, goes back to what the file has.
    this.element.addEventListener("focusout", ({ relatedTarget }) => {
      if (this.#isBlank && document.hasFocus() && !this.element.contains(relatedTarget)) this.#draw(this.#seen);
    });
  }

  update(data) {
    const drawnFrom = (one, value) => JSON.stringify([one?.label, one?.field, value]);
    const isDrawn = drawnFrom(data, data.value) === drawnFrom(this.data, this.#seen);
    this.data = data;
    if (isDrawn || this.#unsaved !== null) return;
    const hadFocus = this.element.contains(document.activeElement);
    this.#seen = data.value;
    this.#draw(data.value);
    if (hadFocus) this.focus();
  }

  #draw(value) {
    const { key, field, about, is_quoted, is_removable } = this.data;
    const label = is_quoted ? this.data.label : nameOf(this.data.label);
    const onChange = (typed) => {
      this.#isBlank = is_removable && !wordsOf(typed).trim();
      if (!this.#isBlank) this.#save(typed);
    };
    const input = inputFor({ ...field, optional: field.optional && !is_removable }, value, onChange, {
      label,
      language: live.state.about?.source,
    });
    const bin = is_removable && button(`Remove ${label}`, () => this.#remove(label), { sign: "bin", isSquare: true });
    this.#isBlank = false;
    this.element.dataset.key = key;
    this.element.classList.toggle("is-quoted", is_quoted);
    this.element.replaceChildren(
      element("b", { dir: "auto" }, label),
      element("div", {}, input, about && element("small", {}, about), this.#faults),
      bin || "",
    );
  }

  async #remove(label) {
    const { job, asking } = this.#form;
    const values = () => ({ ...asking, key: this.data.key, value: "", seen: this.#seen });
    if (await command(`${job}/put`, values)) say(`Removed ${label}`, undoOffer());
  }

  focus() {
    this.element.hidden = false;
    controlOf(this.element).focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "center" });
  }

  has(place) {
    const { message } = this.data;
    return (message && place.message === message) || this.data.at.some((extent) => isAt(place, extent));
  }

  showFaults(faults) {
    if (faults.length) this.element.hidden = false;
    fill(this.#faults, faults, () => faults.map(faultLine));
  }

  #save(value) {
    const [{ key }, { job, asking }, gesture] = [this.data, this.#form, this.#gestureNow()];
    const theirs = async () => {
      const groups = await ask(`${job}/groups`, asking);
      return groups.flatMap(({ settings }) => settings).find((one) => one.key === key)?.value ?? "";
    };
    this.#unsaved = value;
    save({
      route: `${job}/put`,
      key: `setting ${asking.game} ${key}`,
      where: asking,
      typed: wordsOf(value),
      values: () => ({ key, value, seen: this.#seen, gesture }),
      onSaved: (answer) => {
        this.#seen = answer.value;
        if (this.#unsaved === value) this.#unsaved = null;
      },
      theirs: async () => wordsOf(await theirs()),
      rebase: async () => {
        this.#seen = await theirs();
      },
      discard: () => {
        [this.#unsaved, this.#seen] = [null, undefined];
        this.#form.load(asking).catch(() => {});
      },
    });
  }
}

// Shows the faults that are about a whole group, such as a deck that has no file.
class Heading {
  faults = element("div", { class: "setting-faults", role: "status" });

  has(place) {
    const { spans, codes } = this.data;
    return (!codes.length || codes.includes(place.code)) && spans.some((extent) => isAt(place, extent));
  }

  focus() {
    const section = this.faults.parentNode;
    controlOf(section.querySelector(".setting") ?? section).focus({ preventScroll: true });
    section.scrollIntoView({ block: "start" });
  }

  showFaults(faults) {
    fill(this.faults, faults, () => faults.map(faultLine));
  }
}

const titleOf = ({ title, marks }) => (marks.language ? languageName(marks.language) : capitalised(title));
const nameOfGroup = ({ title, about }) => `${title}\n${about}`;

export class Settings {
  element = element("div", { class: "settings" });
  #byKey = new Map();
  #headings = new Map();
  #toolsFor;

  // `job` has the routes `groups` and `put`. `toolsFor` gives the buttons for a group's heading.
  constructor(job, toolsFor = () => []) {
    this.job = job;
    this.#toolsFor = toolsFor;
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || !event.target.matches("textarea")) return;
      event.preventDefault();
      // In a list it goes on to the next entry. After the last comes the button that adds one.
      const next = event.target.closest(".entry")?.nextElementSibling;
      if (next?.matches(".entry")) controlOf(next).focus();
      else if (event.target.value.trim()) next?.click();
    });
  }

  async load(values = {}) {
    const asking = { ...edition(), ...values };
    const groups = await read(`${this.job}/groups`, asking);
    const before = asking.game === this.asking?.game ? this.#byKey : new Map();
    const [focused, { scrollTop }] = [document.activeElement, this.element];
    this.asking = asking;
    this.#byKey = new Map();
    for (const data of groups.flatMap(({ settings }) => settings)) {
      this.#byKey.set(data.key, before.get(data.key) ?? new Setting(this, data));
      this.#byKey.get(data.key).update(data);
    }
    const heading = (data) => Object.assign(this.#headings.get(nameOfGroup(data)) ?? new Heading(), { data });
    this.#headings = new Map(groups.map((group) => [nameOfGroup(group), heading(group)]));
    const section = (group) =>
      element(
        "section",
        { "aria-label": titleOf(group) },
        element(
          "header",
          {},
          element("h3", { dir: "auto" }, titleOf(group)),
          element("span", {}, group.about),
          ...this.#toolsFor(group),
        ),
        this.#headings.get(nameOfGroup(group)).faults,
        ...group.settings.map(({ key }) => this.#byKey.get(key).element),
      );
    const shape = groups.map((group) => [nameOfGroup(group), group.settings.map(({ key }) => key)]);
    fill(this.element, [asking.game, shape], () => groups.map(section));
    this.element.scrollTop = scrollTop;
    if (this.element.contains(focused)) focused.focus({ preventScroll: true });
  }

  get(key) {
    return this.#byKey.get(key);
  }

  // For a fault, or for where a printed word was written.
  find(place) {
    return this.#parts.find((part) => part.has(place));
  }

  get #parts() {
    return [...this.#headings.values(), ...this.#byKey.values()];
  }

  showFaults(faults) {
    const placed = Map.groupBy(faults, (fault) => this.find(fault));
    for (const part of this.#parts) part.showFaults(placed.get(part) ?? []);
  }
}
