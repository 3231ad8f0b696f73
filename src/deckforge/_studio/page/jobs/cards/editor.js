// The input that opens over a cell.

import { element, fill } from "/page/dom.js";
import { controlOf, inputFor, nameOf, wordsOf } from "../../inputs.js";
import { button, faultLine } from "../../parts.js";
import { newGesture } from "../../saving.js";

const EDGE = 8;

export class Editor {
  #faults = element("div", { class: "editor-faults", role: "status" });
  #sheet;
  #onTyped;
  #open = null;
  element = element("div", { id: "editor", role: "group", hidden: "" });

  constructor(sheet, onTyped) {
    this.#sheet = sheet;
    this.#onTyped = onTyped;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    // Not when the window loses the focus: a file may be on its way from the desktop.
    const onElsewhere = ({ target }) => this.element.contains(target) || this.close(false);
    document.addEventListener("focusin", onElsewhere);
    document.addEventListener("pointerdown", onElsewhere, { capture: true });
    new ResizeObserver(() => this.place()).observe(this.element);
    addEventListener("resize", () => this.place());
  }

  get isOpen() {
    return Boolean(this.#open);
  }

  get hasUnsaved() {
    return this.isOpen && this.#open.deck.drafts.has(`${this.#open.row.index} ${this.#open.key}`);
  }

  // `way` leads into a list. With `selects`, typing replaces the text.
  open({ way = [], selects = false, takesFocus = true } = {}) {
    const { deck, row, cursor } = this.#sheet;
    const { key, label, field } = deck.columns[cursor.column];
    const first = deck.valueAt(row, cursor.column);
    const type = deck.typing(row, cursor.column, newGesture());
    const isLong = Boolean(field.length || field.parts);
    const open = { deck, row, key, first, value: first, type, isLong };
    const onChange = (value, isChosen) => {
      open.value = value;
      type(value);
      this.#onTyped();
      if (isChosen && !isLong) this.close();
    };
    const name = `${nameOf(label)} of card ${row.index + 1}`;
    const shown = typeof first === "string" || !isLong ? wordsOf(first).trimEnd() : first;
    const input = inputFor(field, shown, onChange, {
      label: nameOf(label),
      language: deck.about.language,
      isOpen: !isLong,
    });
    const heading =
      isLong &&
      element(
        "header",
        {},
        element("b", {}, name),
        button("Done", () => this.close(), { kind: "plain" }),
      );
    this.#open = open;
    this.element.ariaLabel = name;
    this.element.className = `for-${isLong ? "list" : field.one_of ? "choice" : field.type}`;
    this.element.replaceChildren(...[heading, input, this.#faults].filter(Boolean));
    this.element.hidden = false;
    this.showFaults();
    this.place();
    const control = controlOf(input, way);
    if (takesFocus) control.focus();
    if (selects) control.select?.();
    else control.setSelectionRange?.(control.value.length, control.value.length);
  }

  close(returnsFocus = true) {
    if (!this.#open) return;
    const { first, value, type } = this.#open;
    this.#open = null;
    if (value !== first && !wordsOf(value).trim()) type(value, true);
    if (returnsFocus) this.#sheet.element.focus({ preventScroll: true });
    this.element.hidden = true;
    this.element.replaceChildren();
    this.#onTyped();
  }

  // After the file has changed. What could not be saved stays as it was typed.
  follow(isStillThere) {
    if (!this.#open || this.hasUnsaved) return;
    const focused = this.element.contains(document.activeElement) && document.activeElement;
    const { selectionStart, selectionEnd, value } = focused || {};
    this.#open.first = this.#open.value;
    if (!isStillThere) return this.close(Boolean(focused));
    this.open({ takesFocus: Boolean(focused) });
    const now = document.activeElement;
    // A space at the end is not saved, but the next word needs it.
    if (focused && value !== undefined && now.value?.trim() === value.trim()) {
      now.value = value;
      now.setSelectionRange?.(selectionStart, selectionEnd);
    }
  }

  showFaults() {
    const faults = (this.#open && this.#sheet.faults.get(this.#sheet.row?.index)?.get(this.#open.key)) || [];
    fill(this.#faults, faults, () => faults.map(faultLine));
  }

  place() {
    const cell = this.#open && this.#sheet.cursorCell?.getBoundingClientRect();
    if (!cell) return;
    const room = this.#sheet.element.getBoundingClientRect();
    const { style } = this.element;
    style.setProperty("--cell", `${cell.width}px`);
    style.maxHeight = `${room.height - 2 * EDGE}px`;
    style.maxWidth = `${room.width - EDGE}px`;
    const { offsetWidth, offsetHeight } = this.element;
    style.left = `${Math.max(Math.min(cell.left - 1, room.right - offsetWidth - 2), room.left)}px`;
    style.top = `${Math.max(Math.min(cell.top - 1, room.bottom - offsetHeight - EDGE), room.top)}px`;
  }

  #onKey(event) {
    const { key, shiftKey, altKey, target } = event;
    if (event.isComposing || !this.#open) return;
    const { isLong, first, value, type } = this.#open;
    const isText = target.matches("textarea, input:not([type])");
    const go = (down, across) => {
      this.close();
      this.#sheet.select(this.#sheet.cursor.row + down, this.#sheet.cursor.column + across);
    };
    if (key === "Escape") {
      if (!isLong && value !== first) type(first, true);
      if (!isLong) this.#open.value = first;
      this.close();
    } else if (key === "Enter" && altKey && target.matches("textarea")) {
      target.setRangeText("\n", target.selectionStart, target.selectionEnd, "end");
      target.dispatchEvent(new Event("input"));
    } else if (key === "Enter" && isText && !shiftKey) go(isLong ? 0 : 1, 0);
    else if (key === "Tab" && !isLong && target.matches("textarea, .choices *")) go(0, shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  }
}
