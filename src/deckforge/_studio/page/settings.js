// Groups of single settings, as settings.py gives them. Each is saved as it is typed, and shows its own faults.

import { element, fill } from "/page/dom.js";
import { capitalised } from "/page/words.js";
import { ask, edition, live } from "./ask.js";
import { controlOf, inputFor, nameOf, wordsOf } from "./inputs.js";
import { faultLine } from "./parts.js";
import { read, save, typingGestures } from "./saving.js";
import { isAt } from "./stage.js";

class Setting {
  element = element("div", { class: "setting" });
  #faults = element("div", { class: "setting-faults", role: "status" });
  #gestureNow = typingGestures();
  #form;
  // What the file has, as far as the page knows; and what has been typed since, if anything.
  #seen;
  #unsaved = null;

  constructor(form) {
    this.#form = form;
  }

  update(data) {
    const drawnFrom = (one, value) => JSON.stringify([one?.label, one?.field, value]);
    const isDrawn = drawnFrom(data, data.value) === drawnFrom(this.data, this.#seen);
    this.data = data;
    if (isDrawn || this.#unsaved !== null) return;
    const hadFocus = this.element.contains(document.activeElement);
    const { key, field, value, about } = data;
    const label = nameOf(data.label);
    const input = inputFor(field, value, (typed) => this.#save(typed), { label, language: live.state.about?.source });
    this.#seen = value;
    this.element.dataset.key = key;
    this.element.replaceChildren(
      element("b", { dir: "auto" }, label),
      element("div", {}, input, about && element("small", {}, about), this.#faults),
    );
    if (hadFocus) this.focus();
  }

  focus() {
    controlOf(this.element).focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "center" });
  }

  has(place) {
    const { message } = this.data;
    return (message && place.message === message) || this.data.at.some((extent) => isAt(place, extent));
  }

  showFaults(faults) {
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

export class Settings {
  element = element("div", { class: "settings" });
  #byKey = new Map();
  #toolsFor;

  // `job` has the routes `groups` and `put`. `toolsFor` gives the buttons for a group's heading.
  constructor(job, toolsFor = () => []) {
    this.job = job;
    this.#toolsFor = toolsFor;
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.shiftKey && !event.isComposing && event.target.matches("textarea"))
        event.preventDefault();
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
      this.#byKey.set(data.key, before.get(data.key) ?? new Setting(this));
      this.#byKey.get(data.key).update(data);
    }
    const section = (group) =>
      element(
        "section",
        { "aria-label": capitalised(group.title) },
        element(
          "header",
          {},
          element("h3", { dir: "auto" }, capitalised(group.title)),
          element("span", {}, group.about),
          ...this.#toolsFor(group),
        ),
        ...group.settings.map(({ key }) => this.#byKey.get(key).element),
      );
    const shape = groups.map(({ title, settings }) => [title, settings.map(({ key }) => key)]);
    fill(this.element, [asking.game, shape], () => groups.map(section));
    this.element.scrollTop = scrollTop;
    if (this.element.contains(focused)) focused.focus({ preventScroll: true });
  }

  get(key) {
    return this.#byKey.get(key);
  }

  // For a fault, or for where a printed word was written.
  find(place) {
    return [...this.#byKey.values()].find((setting) => setting.has(place));
  }

  showFaults(faults) {
    const placed = Map.groupBy(faults, (fault) => this.find(fault));
    for (const setting of this.#byKey.values()) setting.showFaults(placed.get(setting) ?? []);
  }
}
