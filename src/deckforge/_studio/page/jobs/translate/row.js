// One text: its source, the inputs for its translation, and what is left to do about it.

import { element, fill, icon } from "/page/dom.js";
import { languageName } from "/page/words.js";
import { ask } from "../../ask.js";
import { nameOf, wordsOf } from "../../inputs.js";
import { insert, markdownTools } from "../../markdown.js";
import { button, explained } from "../../parts.js";
import { command, save, typingGestures } from "../../saving.js";
import { difference } from "./difference.js";

const STATES = {
  missing: ["Missing", "kept", "is-missing"],
  identical: ["Same as the source", "warning", "warning"],
  alike: ["This may not be translated yet", "warning", "warning"],
  outdated: ["The source has changed", "warning", "warning"],
  fuzzy: ["Marked as doubtful", "warning", "warning"],
  unrecorded: ["Not yet reviewed", "warning", "warning"],
};

const withoutId = (text) => text.replace(/ *\{#[^\s{}]+\}(?=[ #]*$)/m, "");
const linesOf = (words) =>
  typeof words === "string" ? withoutId(words) : [...new Set(Object.values(words))].join("\n");
export const stepsOf = ({ key }) => key.split("/").map((step) => step.replaceAll("%2F", "/").replaceAll("%25", "%"));

export class Row {
  // As the server last gave it.
  data;
  faults = [];
  // As it is shown. While the row has the keyboard its source stands still, so what is typed is recorded against what was read.
  #shown;
  #sheet;
  #element = null;
  #areas = [];
  #source = element("div", { class: "source" });
  #remarks = element("div", { class: "remarks" });
  #version;
  #isAhead = false;
  // The version that the last save gave.
  #saved = null;
  #gestureNow = typingGestures();

  // `sheet` is { where, source, forms, is_rtl }, which all rows share.
  constructor(data, sheet) {
    this.#sheet = sheet;
    this.update(data);
  }

  get element() {
    this.#element ??= this.#make();
    return this.#element;
  }

  get #hasFocus() {
    return Boolean(this.#element?.contains(document.activeElement));
  }

  update(data) {
    const isSame = JSON.stringify(data) === JSON.stringify(this.data);
    this.data = data;
    if (!this.#hasFocus) this.#shown = data;
    if (!this.#isAhead) this.#version = data.version;
    if (this.#element && !isSame) this.#draw();
  }

  showFaults(faults) {
    this.faults = faults;
    if (this.#element) this.#drawRemarks();
  }

  // `line` counts from the text's first.
  focus(line = 0) {
    const [area] = this.element && this.#areas;
    const caret = line ? area.value.split("\n").slice(0, line).join("\n").length + 1 : area.value.length;
    area.focus({ preventScroll: true });
    area.setSelectionRange(caret, caret);
    this.element.scrollIntoView({ block: "nearest" });
  }

  #make() {
    const { where, source, forms, is_rtl } = this.#sheet;
    const { kind, is_plural, is_markdown, workbook } = this.data;
    const [sourceDir, dir] = is_rtl.map((isRtl) => (isRtl ? "rtl" : "ltr"));
    const steps = stepsOf(this.data);
    const label = steps
      .slice(kind === "string" ? 1 : 2)
      .map(nameOf)
      .join(" › ");
    const input = ([form, numbers]) => {
      const name = [steps.join(" "), form].filter(Boolean).join(", ");
      const area = element("textarea", {
        class: "box-input",
        rows: 1,
        dir,
        lang: where.language,
        "aria-label": name,
        name: form,
      });
      area.readOnly = Boolean(workbook);
      area.addEventListener("input", () => this.#onInput());
      this.#areas.push(area);
      const examples = numbers?.length ? numbers.join(", ") + (numbers.length > 3 ? "…" : "") : "Fractions";
      return form ? element("label", { class: "form" }, element("span", {}, examples), area) : area;
    };
    const inputs = (is_plural ? Object.entries(forms) : [[""]]).map(input);
    const copy = button("Copy the source", () => this.#copySource(), { sign: "copy", isSquare: true });
    const tools = is_markdown ? markdownTools(this.#areas[0], copy) : element("div", { class: "text-tools" }, copy);
    // Tab goes from text to text; each tool has a key of its own.
    for (const tool of tools.children) tool.tabIndex = -1;
    copy.title = "Copy the source (Ctrl+D)";
    Object.assign(this.#source, { dir: sourceDir, lang: source });
    const made = element(
      "div",
      { class: `text-row is-${kind}`, "data-key": this.data.key },
      element("div", { class: "row-head" }, element("span", {}, label), !workbook && tools),
      this.#source,
      element("div", { class: "target" }, ...inputs),
      this.#remarks,
    );
    made.addEventListener("focusout", ({ relatedTarget }) => {
      if (made.contains(relatedTarget) || !document.hasFocus()) return;
      this.#shown = this.data;
      this.#drawSource();
    });
    made.addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "d") return;
      event.preventDefault();
      this.#copySource();
    });
    this.#element = made;
    this.#draw();
    return made;
  }

  #copySource() {
    const area = this.#areas.find((one) => one === document.activeElement) ?? this.#areas[0];
    if (!area.readOnly) insert(area, withoutId(formOf(this.#shown.source, area.name)));
  }

  #draw() {
    const { text, state, version, source } = this.data;
    const fallback = this.data.fallback ?? (state === "identical" && source);
    if (!this.#isAhead && version !== this.#saved) this.#saved = null;
    for (const area of this.#isAhead ? [] : this.#areas) {
      const typed = formOf(text, area.name);
      // The file does not keep a space or a new line that was just typed at the end.
      if (area.value.trim() !== typed.trim() && !(this.#hasFocus && version === this.#saved)) area.value = typed;
      area.placeholder = fallback ? formOf(fallback, area.name) : "";
    }
    this.#element.dataset.state = state;
    this.#drawSource();
    this.#drawRemarks();
  }

  #drawSource() {
    const { source, old_source } = this.#shown;
    fill(this.#source, [source, old_source], () =>
      old_source ? difference(linesOf(old_source), linesOf(source)) : [linesOf(source)],
    );
  }

  get canBeAccepted() {
    const { state, kind, lost, copied } = this.data;
    return kind !== "own" && Boolean(state === "missing" ? copied : state !== "done" || lost);
  }

  #drawRemarks() {
    const { state, note, lost, copied, references, workbook, is_plural, is_optional, kind } = this.data;
    const source = languageName(this.#sheet.source);
    const [words, sign, tone] = STATES[state === "identical" && this.data.suspicion ? "alike" : state] ?? [];
    const isBlank = state === "missing" && !copied;
    const remark = (kind, sign, text) =>
      text && element("p", { class: kind }, sign && icon(sign), element("span", {}, text));
    const quoted = (texts) =>
      texts
        .slice(0, 3)
        .map((text) => `“${text.length > 50 ? `${text.slice(0, 50)}…` : text}”`)
        .join(", ") + (texts.length > 3 ? " and more" : "");
    const advice = [
      note,
      references && kind !== "section" && `Keep ${references.join(", ")}.`,
      is_plural && "A # stands for the number.",
      is_optional && isBlank && "This is needed only if something prints it.",
    ];
    fill(this.#remarks, [state, words, lost, copied, advice, this.faults], () => [
      element(
        "div",
        {},
        state === "missing"
          ? remark(tone, sign, copied && `Still in ${source}: ${quoted(copied)}`)
          : remark(tone, sign, words),
        remark(
          "warning",
          "warning",
          lost && state !== "missing" && `The source has ${lost.join(" and ")}, and this does not.`,
        ),
        ...this.faults.map((fault) => remark(fault.severity, fault.severity, explained(fault))),
        remark("advice", "", workbook && `Type this in ${workbook}: the studio never changes a workbook.`),
        remark("advice", "", advice.filter(Boolean).join(" ").replaceAll("\n", " · ")),
      ),
      this.canBeAccepted &&
        button("Accept", () => this.accept(), {
          sign: "tick",
          kind: "plain",
          title: "It is right as it is (Ctrl+Enter)",
        }),
    ]);
  }

  async accept() {
    // Only what the remarks were about: a text that was just typed may lack something that nobody has been told of.
    if (this.#isAhead || this.#version !== this.data.version) return;
    const { key, source: seen } = this.#shown;
    if (this.#remarks.contains(document.activeElement)) this.focus();
    const answer = await command("translate/accept", () => ({
      ...this.#sheet.where,
      key,
      seen,
      version: this.#version,
    }));
    if (answer) this.#version = answer.version;
    this.#shown = answer ? { ...this.#shown, old_source: "" } : this.data;
    this.#drawSource();
  }

  get #text() {
    const [first] = this.#areas;
    return first.name ? Object.fromEntries(this.#areas.map(({ name, value }) => [name, value])) : first.value;
  }

  #onInput() {
    this.#isAhead = true;
    const [{ key, kind, source: seen }, text, { where }] = [this.#shown, this.#text, this.#sheet];
    const gesture = this.#gestureNow();
    let found;
    const theirs = async () => {
      found ??= (await ask("translate/texts", where)).rows?.find((row) => row.key === key) ?? this.data;
      return found;
    };
    save({
      route: "translate/type_in",
      key: `translate ${where.game} ${where.language} ${key}`,
      where,
      typed: wordsOf(text),
      view: kind === "section" ? "rulebook" : "cards",
      values: () => ({ key, text, seen, gesture, version: this.#version }),
      onSaved: ({ version }) => {
        this.#version = this.#saved = version;
        this.#isAhead = JSON.stringify(this.#text) !== JSON.stringify(text);
      },
      theirs: async () => wordsOf((await theirs()).text),
      rebase: async () => {
        this.#version = (await theirs()).version;
      },
      discard: () => {
        [this.#isAhead, this.#version, this.#saved] = [false, this.data.version, null];
        this.#draw();
      },
    });
  }
}

const formOf = (words, form) => (typeof words === "string" ? words : (words[form] ?? words.other ?? ""));
