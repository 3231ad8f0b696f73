// The table: a grid with a selection, as in a spreadsheet. Only the rows on or near the screen have elements.

import { element, fill, icon } from "/page/dom.js";
import { cssColor, isTrue, nameOf, swatch, wordsOf } from "../../inputs.js";
import { findPicture, thumbnail } from "../../stock.js";

const ROW = 34;
const AHEAD = 6;
const NUMBERS = 52;
const LETTER = 7.6;
const LONGEST_SHOWN = 200;
const MARKED = /(\*\*[^*\s][^*]*\*\*|\*[^*\s][^*]*\*|:[\p{L}][\p{L}\p{N}_/-]*:)/u;
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Sheet {
  #head = element("div", { class: "row head", role: "row", "aria-rowindex": 1 });
  #body = element("div", { class: "rows", role: "rowgroup" });
  #dropLine = element("div", { class: "drop-line", hidden: "" });
  #shown = new Map();
  #on;
  element = element(
    "div",
    { id: "sheet", role: "grid", tabindex: 0, "aria-multiselectable": true },
    this.#head,
    this.#body,
  );
  deck = null;
  // The deck's rows as sorted and filtered, and then one for a new card.
  view = [];
  sort = null;
  // By row's index: a Map from a column's key, or "" for the whole card, to its faults.
  faults = new Map();
  stock = { colors: {}, pictures: [] };
  // Places in the view. The cursor is the cell that takes typing; the selection reaches from it to the corner.
  cursor = { row: 0, column: 0 };
  corner = { row: 0, column: 0 };

  // `on` has select(), edit(), sort(column), drop(place), scroll() and canDrag().
  constructor(on) {
    this.#on = on;
    this.#body.append(this.#dropLine);
    const onMoved = () => {
      this.draw();
      on.scroll();
    };
    this.element.addEventListener("scroll", onMoved);
    new ResizeObserver(onMoved).observe(this.element);
    this.#body.addEventListener("pointerdown", (event) => this.#onPress(event));
  }

  get row() {
    return this.view[this.cursor.row];
  }

  get range() {
    const [top, bottom] = [this.cursor.row, this.corner.row].sort((one, other) => one - other);
    const [left, right] = [this.cursor.column, this.corner.column].sort((one, other) => one - other);
    return { top, bottom, left, right };
  }

  // Without the row for a new card.
  get selectedRows() {
    return this.view.slice(this.range.top, this.range.bottom + 1).filter(({ saved }) => saved);
  }

  get cursorCell() {
    return this.#shown.get(this.cursor.row)?.children[this.cursor.column + 1];
  }

  fitColumns() {
    const { columns, rows } = this.deck;
    const widths = columns.map(({ label, field }, at) => {
      const lengths = rows
        .slice(0, 200)
        .map(({ values }) => wordsOf(values[at]).length)
        .sort((one, other) => one - other);
      const usual = lengths[Math.floor(lengths.length * 0.9)] ?? 0;
      const extra = ["image", "color"].includes(field.type) ? 48 : 24;
      return clamp(
        Math.max(usual * LETTER + extra, label.length * LETTER + 30),
        field.type === "number" ? 56 : 84,
        260,
      );
    });
    const tracks = widths.map(
      (width, at) => `minmax(${width}px, ${columns[at].field.type === "number" ? 0 : width}fr)`,
    );
    this.element.style.setProperty("--columns", `${NUMBERS}px ${tracks.join(" ")}`);
    this.element.style.setProperty("--width", `${widths.reduce((sum, width) => sum + width, NUMBERS)}px`);
  }

  select(row, column, { extend = false, scroll = true } = {}) {
    const place = {
      row: clamp(row, 0, Math.max(this.view.length - 1, 0)),
      column: clamp(column, 0, this.deck.columns.length - 1),
    };
    this.corner = place;
    if (!extend) this.cursor = place;
    if (scroll) this.#scrollTo(place);
    this.draw();
    this.#on.select(scroll);
  }

  selectRows(first, last) {
    this.select(first, 0, { scroll: false });
    this.select(last, Infinity, { extend: true, scroll: false });
  }

  // For a key that moves the selection. False for any other.
  move({ key, shiftKey, ctrlKey, metaKey }) {
    const { row, column } = shiftKey ? this.corner : this.cursor;
    const far = ctrlKey || metaKey ? Infinity : 1;
    const page = Math.floor(this.element.clientHeight / ROW) - 2;
    const [down, across] =
      {
        ArrowUp: [-far, 0],
        ArrowDown: [far, 0],
        ArrowLeft: [0, -far],
        ArrowRight: [0, far],
        PageUp: [-page, 0],
        PageDown: [page, 0],
        Home: [far > 1 ? -far : 0, -Infinity],
        End: [far > 1 ? far : 0, Infinity],
      }[key] ?? [];
    if (down === undefined) return false;
    this.select(row + down, column + across, { extend: shiftKey });
    return true;
  }

  draw() {
    if (!this.deck) return;
    const { scrollTop, clientHeight } = this.element;
    this.#body.style.height = `${this.view.length * ROW}px`;
    this.element.ariaRowCount = this.view.length + 1;
    this.element.ariaLabel = `The cards of ${this.deck.name}`;
    this.element.ariaReadOnly = this.deck.about.is_workbook;
    this.#drawHead();
    const first = Math.max(Math.floor(scrollTop / ROW) - AHEAD, 0);
    const end = Math.min(Math.ceil((scrollTop + clientHeight) / ROW) + AHEAD, this.view.length);
    const wanted = new Set(Array.from({ length: Math.max(end - first, 0) }, (_, offset) => first + offset));
    if (this.row) wanted.add(this.cursor.row);
    for (const [place, row] of this.#shown) {
      if (!wanted.has(place)) this.#shown.delete(place) && row.remove();
    }
    const { range } = this;
    for (const place of wanted) this.#drawRow(place, range);
    this.element.setAttribute("aria-activedescendant", this.cursorCell?.id ?? "");
  }

  #drawHead() {
    const { columns } = this.deck;
    const heading = ({ key, label, field, is_unused }, at) => {
      const way = this.sort?.key === key && (this.sort.way > 0 ? "ascending" : "descending");
      const about = is_unused ? "no field of the design reads this column" : field.description;
      const title = `${about ? `${nameOf(about)}. ` : ""}Click to sort.`;
      const sorter = element("button", { tabindex: -1, title }, element("bdi", {}, nameOf(label)));
      if (way) sorter.append(icon(way === "ascending" ? "raise" : "lower"));
      sorter.addEventListener("click", () => this.#on.sort(at));
      const kind = `cell ${field.type}${is_unused ? " is-unused" : ""}`;
      return element("div", { role: "columnheader", class: kind, "aria-sort": way || "none" }, sorter);
    };
    if (this.#head.drawn?.[0] === columns && this.#head.drawn[1] === this.sort) return;
    this.#head.drawn = [columns, this.sort];
    const corner = element(
      "div",
      { role: "columnheader", class: "cell place" },
      element("span", { class: "unseen" }, "Card"),
    );
    this.#head.replaceChildren(corner, ...columns.map(heading));
  }

  #drawRow(place, { top, bottom, left, right }) {
    const { columns } = this.deck;
    const row = this.view[place];
    let made = this.#shown.get(place);
    if (made?.children.length !== columns.length + 1) {
      made?.remove();
      const cells = columns.map((_, at) => element("div", { role: "gridcell", id: `cell-${place}-${at}` }));
      made = element(
        "div",
        { class: "row", role: "row", "aria-rowindex": place + 2 },
        element("div", { role: "rowheader" }),
        ...cells,
      );
      made.style.top = `${place * ROW}px`;
      this.#body.insertBefore(made, this.#shown.get(place + 1) ?? null);
      this.#shown.set(place, made);
    }
    const isNew = !this.deck.rows[row.index];
    const faults = this.faults.get(row.index);
    const isSelected = place >= top && place <= bottom;
    const edges = [isSelected && [left, right], place === this.cursor.row && this.cursor.column];
    const values = columns.map((_, at) => this.deck.valueAt(row, at));
    const from = [columns, this.stock, faults, isNew, row.index, this.deck.drafts.size, String(edges), ...values];
    if (made.drawn?.every((input, at) => input === from[at])) return;
    made.drawn = from;
    const [number, ...cells] = made.children;
    const roomy = columns.findIndex(({ field }) => field.type !== "number");
    const worst = (found) =>
      found?.some(({ severity }) => severity === "error") ? "error" : found?.length ? "warning" : "";
    const mark = worst(faults && [...faults.values()].flat());
    made.classList.toggle("is-current", isSelected);
    made.classList.toggle("is-left-out", values[this.deck.columnOf("copies")] === "0");
    number.className = `cell place ${mark}`;
    fill(number, [isNew, row.index, mark], () => [mark && icon(mark), isNew ? icon("plus") : String(row.index + 1)]);
    for (const [at, cell] of cells.entries()) {
      const { key, field, is_unused } = columns[at];
      const own = faults?.get(key);
      const states = [worst(own), is_unused && "is-unused", this.deck.draftAt(row, at) !== undefined && "is-unsaved"];
      cell.className = ["cell", field.type, ...states, at === edges[1] && "is-cursor"].filter(Boolean).join(" ");
      cell.ariaSelected = isSelected && at >= left && at <= right;
      cell.ariaInvalid = own ? true : null;
      cell.title = own?.map(({ message }) => message).join("\n") ?? "";
      const faint = isNew ? (at === roomy ? "New card" : "") : typeof field.default === "string" ? field.default : "";
      const words = wordsOf(values[at]).trim().slice(0, LONGEST_SHOWN).replace(/\n+/g, " ↵ ");
      const sample = this.#sample(field, words);
      fill(cell, [words, faint, field.type, sample, field.type === "markdown" && this.stock.pictures.length], () => [
        sample && (field.type === "image" ? thumbnail(sample) : swatch(sample)),
        words
          ? element("span", { dir: "auto" }, ...this.#dressed(field, words))
          : element("span", { class: "faint" }, faint),
      ]);
    }
  }

  // A hint of how Markdown will print. The card beside it is the truth.
  #dressed({ type }, words) {
    if (type !== "markdown") return [type === "boolean" ? yesOrNo(words) : words];
    return words.split(MARKED).map((part, index) => {
      if (index % 2 === 0) return part;
      if (part[0] === "*") return element(part[1] === "*" ? "b" : "i", {}, part.replaceAll("*", ""));
      const picture = findPicture(this.stock.pictures, part.slice(1, -1));
      return picture ? Object.assign(thumbnail(picture), { alt: part }) : part;
    });
  }

  #sample({ type, length, affixes }, words) {
    if (!words || length) return null;
    return type === "image"
      ? findPicture(this.stock.pictures, words, affixes)
      : type === "color" && cssColor(words, this.stock.colors);
  }

  #scrollTo({ row, column }) {
    const sheet = this.element;
    this.#body.style.height = `${this.view.length * ROW}px`;
    this.#drawHead();
    sheet.scrollTop = clamp(sheet.scrollTop, (row + 2) * ROW - sheet.clientHeight + 1, row * ROW);
    const { offsetLeft, offsetWidth } = this.#head.children[column + 1];
    sheet.scrollLeft = clamp(sheet.scrollLeft, offsetLeft + offsetWidth - sheet.clientWidth, offsetLeft - NUMBERS);
  }

  // A column of -1 is the rows' numbers.
  #placeAt({ clientX, clientY }) {
    const headings = [...this.#head.children];
    const at = headings.findIndex((heading) => clientX < heading.getBoundingClientRect().right);
    return {
      row: (clientY - this.#body.getBoundingClientRect().top) / ROW,
      column: (at < 0 ? headings.length : at) - 1,
    };
  }

  #onPress(event) {
    if (event.button || !event.target.closest(".row")) return;
    const start = this.#placeAt(event);
    const row = Math.floor(start.row);
    const { top, bottom, left, right } = this.range;
    const isAlone = top === bottom && left === right && document.activeElement === this.element;
    const wasCursor = isAlone && row === top && start.column === left;
    const isDrag = start.column < 0 && !event.shiftKey && this.view[row].saved && this.#on.canDrag();
    this.element.focus({ preventScroll: true });
    if (start.column >= 0) this.select(row, start.column, { extend: event.shiftKey });
    else if (!(isDrag && row >= top && row <= bottom && left < right))
      this.selectRows(event.shiftKey ? this.cursor.row : row, row);
    if (start.column < 0) this.#on.select(true);
    const done = new AbortController();
    let [hasMoved, gap] = [false, null];
    const onMove = (moved) => {
      const now = this.#placeAt(moved);
      hasMoved ||= Math.floor(now.row) !== row || now.column !== start.column;
      if (!hasMoved) return;
      if (!isDrag) return this.select(Math.floor(now.row), start.column < 0 ? Infinity : now.column, { extend: true });
      gap = clamp(Math.round(now.row), 0, this.deck.rows.length);
      this.#scrollTo({ row: Math.max(Math.floor(now.row), 0), column: 0 });
      this.#dropLine.hidden = false;
      this.#dropLine.style.top = `${gap * ROW}px`;
    };
    const onEnd = ({ type }) => {
      done.abort();
      this.#dropLine.hidden = true;
      if (type !== "pointerup") return;
      if (gap !== null) this.#on.drop(gap);
      else if (!hasMoved && !event.shiftKey && start.column >= 0 && (wasCursor || !this.row.saved)) this.#on.edit();
    };
    addEventListener("pointermove", onMove, { signal: done.signal });
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, onEnd, { signal: done.signal });
  }
}

const yesOrNo = (words) => (isTrue(words) ? "Yes" : /^(false|no)$/i.test(words) ? "No" : words);
