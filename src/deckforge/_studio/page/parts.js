// Buttons, dialogs and messages that all jobs share.

import { element, icon } from "/page/dom.js";
import { capitalised, withQuotesApart } from "/page/words.js";

const SVG = "http://www.w3.org/2000/svg";
const SAID_MS = 6000;

// Each is a path in a square of 16.
export function addIcons(paths) {
  for (const [name, d] of Object.entries(paths)) {
    const [symbol, path] = ["symbol", "path"].map((tag) => document.createElementNS(SVG, tag));
    symbol.id = `i-${name}`;
    symbol.setAttribute("viewBox", "0 0 16 16");
    path.setAttribute("d", d);
    symbol.append(path);
    document.querySelector(".sprites").append(symbol);
  }
}

addIcons({
  undo: "M5.5 3 2.5 6l3 3M2.5 6h7a3.75 3.75 0 0 1 0 7.5H7",
  redo: "m10.5 3 3 3-3 3m3-3h-7a3.75 3.75 0 0 0 0 7.5H9",
  up: "m4 10 4-4 4 4",
  raise: "M8 13V3M4 7l4-4 4 4",
  lower: "M8 3v10M4 9l4 4 4-4",
  copy: "M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3",
  bin: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
  picture: "M2 3h12v10H2zM2 11l3.5-3.5 3 3L10.5 9l3.5 3M10.5 6h.01",
  upload: "M8 10.5v-8M4.5 6 8 2.5 11.5 6M2.5 13.5h11",
  tick: "m3.5 8.5 3 3 6-7",
});

// With `sign` and `isSquare`, the label is for tooltips and screen readers only.
export function button(label, onClick, { sign, isSquare, kind = "quiet", title } = {}) {
  const made = element("button", { type: "button", class: isSquare ? `${kind} square` : kind }, sign && icon(sign));
  if (isSquare) made.ariaLabel = label;
  else made.append(element("span", {}, label));
  if (title ?? isSquare) made.title = title ?? label;
  made.addEventListener("click", (event) => made.ariaDisabled !== "true" && onClick(event));
  return made;
}

// A file's name keeps its case.
export const sentence = (text) => (/^\S+\.\w/.test(text) ? text : capitalised(text)) + (/[.?!]$/.test(text) ? "" : ".");

// A hint that names a layout's key and line is of no use here.
const inPlainWords = (text) =>
  withQuotesApart(text)
    .replace(
      /(copy .+ and )?(lower|let it shrink by adding) min_size (at|on) .+?\d+(?= \(|$)/,
      "lower “Shrink to” under Design",
    )
    .replace(/ at \S*layouts\/[^/]+\.ya?ml:\d+/, " under Design");

export const explained = ({ message, hint }) =>
  [message, hint].filter(Boolean).map(inPlainWords).map(sentence).join(" ");

export const faultLine = (fault) =>
  element("p", { class: `fault-line ${fault.severity}` }, icon(fault.severity), element("span", {}, explained(fault)));

export const labelled = (label, input, help) =>
  element("label", { class: "labelled" }, element("b", {}, label), input, help && element("small", {}, help));

export function select(options, chosen) {
  const made = element(
    "select",
    { class: "box-input" },
    ...options.map(([value, text]) => element("option", { value }, text)),
  );
  if (chosen !== undefined) made.value = chosen;
  return made;
}

// What a panel shows in place of its work.
export const emptiness = (title, advice, ...actions) =>
  element("div", { class: "empty" }, element("h2", {}, title), element("p", {}, advice), ...actions);

// A modal form. It stays open if `submit` throws, and shows why.
export function dialog(title, children, action, submit) {
  const trouble = element("p", { class: "trouble", role: "alert" });
  const confirm = element("button", { class: "primary" }, action);
  const form = element("form", {}, element("h2", {}, title), ...children, trouble);
  const made = element("dialog", { class: "asking", "aria-label": title, "data-takes-keys": "" }, form);
  form.append(
    element(
      "div",
      { class: "actions" },
      button("Cancel", () => made.close()),
      confirm,
    ),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (confirm.ariaDisabled === "true") return;
    confirm.ariaDisabled = true;
    try {
      await submit();
      made.close();
    } catch (refused) {
      trouble.textContent = explained(refused);
    }
    confirm.ariaDisabled = false;
  });
  made.addEventListener("close", () => made.remove());
  document.body.append(made);
  made.showModal();
  return made;
}

// A sheet under a button, which closes on Esc or a click elsewhere.
export function popOver(anchor, label, ...children) {
  const made = element("div", { class: "popped", popover: "", role: "dialog", "aria-label": label }, ...children);
  made.dataset.takesKeys = "";
  made.addEventListener("toggle", ({ newState }) => newState === "closed" && made.remove());
  made.addEventListener("keydown", (event) => event.stopPropagation());
  anchor.after(made);
  made.showPopover();
  keepInView(made, anchor.getBoundingClientRect());
  made.querySelector("input, button")?.focus();
  return made;
}

function keepInView(sheet, { left, top, bottom }) {
  const { offsetWidth, offsetHeight } = sheet;
  const fitsBelow = bottom + offsetHeight + 12 < innerHeight;
  sheet.style.left = `${Math.max(Math.min(left, innerWidth - offsetWidth - 8), 8)}px`;
  sheet.style.top = `${fitsBelow ? bottom + 4 : Math.max(top - offsetHeight - 4, 8)}px`;
}

const said = element("div", { id: "said", role: "status" });
let saidTimer;
document.body.append(said);

// A passing word on what was just done, with a button if there is one.
export function say(words, action) {
  clearTimeout(saidTimer);
  said.replaceChildren(element("p", {}, element("span", {}, words), action));
  action?.addEventListener("click", () => said.contains(action) && said.replaceChildren());
  saidTimer = setTimeout(() => said.replaceChildren(), SAID_MS);
}

// Calls back with the files that are dropped on the target, from within any folders too.
export function acceptDrops(target, onFiles) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  target.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    target.classList.add("is-dropping");
  });
  target.addEventListener("dragleave", ({ relatedTarget }) => {
    if (!target.contains(relatedTarget)) target.classList.remove("is-dropping");
  });
  target.addEventListener("drop", async (event) => {
    if (!hasFiles(event)) return;
    target.classList.remove("is-dropping");
    if (event.defaultPrevented) return;
    event.preventDefault();
    const dropped = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
    const found = dropped.map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? filesIn(entry) : item.getAsFile();
    });
    onFiles(
      (await Promise.all(found)).flat().filter(({ name }) => !name.startsWith(".")),
      event,
    );
  });
}

async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [Object.assign(file, { droppedPath: entry.fullPath.slice(1) })];
  }
  const [reader, entries] = [entry.createReader(), []];
  // A folder is read some entries at a time.
  for (let count = -1; count < entries.length; ) {
    count = entries.length;
    entries.push(...(await new Promise((resolve, reject) => reader.readEntries(resolve, reject))));
  }
  return (await Promise.all(entries.map(filesIn))).flat();
}

export function chooseFiles(accept, onFiles, multiple = true) {
  const input = element("input", { type: "file", accept });
  input.multiple = multiple;
  input.addEventListener("change", () => onFiles([...input.files]));
  input.click();
}
