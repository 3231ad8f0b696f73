// A translation's rows, under a heading for each card or file. They are put on the page as they are scrolled to.

import { element } from "/page/dom.js";
import { capitalised } from "/page/words.js";
import { Row, stepsOf } from "./row.js";

const AT_ONCE = 60;

function headingOf(data) {
  const [file, entry] = stepsOf(data);
  if (data.kind === "own")
    return [`${capitalised(data.deck)}, card ${entry}`, "Write your own: the source is only a pattern"];
  if (data.deck) return [entry, capitalised(data.deck)];
  if (data.kind === "section") return [capitalised(file), ""];
  if (file === "ranks") return ["Ranks", ""];
  return data.is_optional
    ? ["Title and usual words", "Change them if you like"]
    : ["Other words", "On cards and in the rulebook"];
}

export class List {
  element = element("div", { class: "text-list" });
  // By key, in the source's order.
  rows = new Map();
  shown = [];
  #placed = 0;
  #where = "";
  #end = element("div");
  #watcher = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && this.#place(this.#placed + AT_ONCE), {
    root: this.element,
    rootMargin: "800px",
  });

  // Gives true if there are other rows than before.
  take(found, sheet) {
    const where = JSON.stringify(sheet);
    const before = where === this.#where ? this.rows : new Map();
    const isOptional = ({ kind, is_optional }) => Number(kind === "string" && Boolean(is_optional));
    const rowFor = (data) => {
      const row = before.get(data.key);
      if (!row || row.data.is_plural !== data.is_plural) return new Row(data, sheet);
      row.update(data);
      return row;
    };
    if (where !== this.#where) this.element.scrollTop = 0;
    this.#where = where;
    this.rows = new Map(
      found.toSorted((one, other) => isOptional(one) - isOptional(other)).map((data) => [data.key, rowFor(data)]),
    );
    const olds = [...before.values()];
    return (
      !olds.length || olds.length !== this.rows.size || [...this.rows.values()].some((row, at) => row !== olds[at])
    );
  }

  show(rows, whenEmpty) {
    const [focused, { scrollTop }, placed] = [document.activeElement, this.element, this.#placed];
    [this.shown, this.#placed] = [rows, 0];
    this.element.replaceChildren(rows.length ? this.#end : whenEmpty);
    this.#place(Math.max(AT_ONCE, scrollTop && placed));
    this.element.scrollTop = scrollTop;
    if (this.element.contains(focused)) focused.focus({ preventScroll: true });
  }

  focus(row, line) {
    this.#place(this.shown.indexOf(row) + AT_ONCE);
    row.focus(line);
  }

  rowOf(target) {
    return this.rows.get(target.closest(".text-row")?.dataset.key);
  }

  #place(count) {
    for (; this.#placed < Math.min(count, this.shown.length); this.#placed++) {
      const [row, before] = [this.shown[this.#placed], this.shown[this.#placed - 1]];
      const [name, about] = headingOf(row.data);
      if (!before || headingOf(before.data).join() !== [name, about].join()) {
        this.#end.before(element("h3", {}, element("bdi", {}, name), element("span", {}, about)));
      }
      this.#end.before(row.element);
    }
    this.#watcher.disconnect();
    if (this.#placed < this.shown.length) this.#watcher.observe(this.#end);
  }
}
