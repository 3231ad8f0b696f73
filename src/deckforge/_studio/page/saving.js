// Sends edits one at a time, in order. One that fails is shown, with what was typed, until the maker decides on it.

import { element, fill, icon, showSpinner } from "/page/dom.js";
import { ask, edition } from "./ask.js";
import { button, explained, say } from "./parts.js";

const TYPING_PAUSE_MS = 1500;

const queue = [];
const troubles = new Map();
const whenIdle = [];
const tab = Math.random().toString(36).slice(2);
let gestures = 0;
let sent = 0;
let isSending = false;
let labels = { undo: "", redo: "" };

// When the last edit was saved, the server's count of changes after it, and the view in which it shows first.
export const lastSave = { time: -Infinity, revision: 0, wasTyped: false, view: "" };
export const troubleList = element("div", { id: "troubles", role: "alert" });
const status = element("span", { id: "saved", class: "saved" });
const undoButton = button("Undo", () => travel("undo"), { sign: "undo", isSquare: true });
const redoButton = button("Redo", () => travel("redo"), { sign: "redo", isSquare: true });
export const savingControls = element("div", { class: "saving" }, status, undoButton, redoButton);

// Edits in a row with the same gesture are undone as one.
export const newGesture = () => `${tab}-${++gestures}`;

// Gives a function for each key to call. It gives a new gesture after a pause, so undo takes back a run of typing.
export function typingGestures() {
  let [gesture, last] = ["", -Infinity];
  return () => {
    if (performance.now() - last > TYPING_PAUSE_MS) gesture = newGesture();
    last = performance.now();
    return gesture;
  };
}

// For a command, such as deleting a card. Gives the route's answer, and throws if it is refused.
// `values` may be a function, which is called when the edit's turn comes.
export function write(route, values = {}, { file, key, view } = {}) {
  return new Promise((resolve, reject) => {
    const edit = { route, values, file, key, view, where: edition(), resolve, reject };
    const waiting = key && queue.at(-1)?.key === key && queue.pop();
    if (waiting) waiting.resolve(null);
    queue.push(edit);
    send();
  });
}

// The same, but a refusal is shown on the page, and gives null.
export async function command(route, values, options) {
  try {
    return await write(route, values, options);
  } catch (refused) {
    complain(refused);
    return null;
  }
}

export function complain(refused, title = "Nothing was changed") {
  troubles.set(refused.message, { title, refused });
  showTroubles();
}

// For what is typed. `key` names the input: of its edits that are waiting, only the last is sent.
// `values` is a function. If the save fails, `typed` is shown, and `discard` puts back what the file has. After a conflict,
// `theirs` gives the file's text, and `rebase` makes the edit ready to be sent over it. `view` is "rulebook" for a
// book's own text.
export async function save(edit) {
  const { route, values, key, view = "cards", onSaved } = edit;
  const where = edit.where ?? edition();
  try {
    const answer = await write(route, () => ({ ...where, ...values() }), { key, view });
    if (!answer) return;
    if (troubles.delete(key)) showTroubles();
    onSaved?.(answer);
  } catch (refused) {
    troubles.set(key, { title: "Not saved", refused, edit: { ...edit, where } });
    edit.onFailed?.(refused);
    showTroubles();
  }
}

async function send() {
  if (isSending) return;
  isSending = true;
  showStatus();
  while (queue.length) {
    const { route, values, file, key, view, where, resolve, reject } = queue.shift();
    sent++;
    try {
      const answer = await ask(route, { ...where, ...(typeof values === "function" ? values() : values) }, file);
      labels = answer.history;
      // Files are added one after another, and one that is taken must not hide one that was refused.
      if (troubles.size && !file) dismissComplaints();
      Object.assign(lastSave, { time: performance.now(), revision: answer.revision, wasTyped: Boolean(key), view });
      resolve(answer);
    } catch (refused) {
      reject(refused);
    }
    // Whoever sent it hears first, since the next edit may build on the answer.
    await new Promise((resolve) => setTimeout(resolve));
  }
  isSending = false;
  showStatus();
  for (const wake of whenIdle.splice(0)) wake();
}

export const allSent = () => (isSending ? new Promise((resolve) => whenIdle.push(resolve)) : Promise.resolve());

// Reads what no edit of this page has overtaken.
export async function read(route, values = {}) {
  for (;;) {
    await allSent();
    const before = sent;
    const answer = await ask(route, typeof values === "function" ? values() : values);
    if (sent === before && !isSending) return answer;
  }
}

// A job that holds typing back for a moment sends it when it hears this.
export const flush = () => dispatchEvent(new Event("studio-flush"));

export async function travel(way) {
  flush();
  await allSent();
  const label = labels[way];
  if (!label) return;
  if (await command(`history/${way}`)) say(`${way === "undo" ? "Undid" : "Redid"} ${label}`);
  else await readHistory();
}

export const undoOffer = () => button("Undo", () => travel("undo"));

export async function readHistory() {
  labels = await read("history/labels").catch(() => labels);
  showStatus();
}

const hasUnsaved = () => [...troubles.values()].some(({ edit }) => edit);

function showStatus() {
  const [state, sign, words] = hasUnsaved() ? ["failed", "error", "Not saved"] : ["saved", "tick", "Saved"];
  status.dataset.state = isSending ? "busy" : state;
  showSpinner(status, isSending);
  status.title = "Each edit is saved to the game’s own files at once";
  fill(status, state, () => [element("span", { class: "sign" }, icon(sign), icon("busy")), element("span", {}, words)]);
  for (const [way, control, name, keys] of [
    ["undo", undoButton, "Undo", "Ctrl+Z"],
    ["redo", redoButton, "Redo", "Ctrl+Shift+Z"],
  ]) {
    control.ariaDisabled = !labels[way];
    control.title = `${[name, labels[way]].join(" ").trim()} (${keys})`;
  }
}

// What was refused is past, once the maker has gone on. What was typed and not saved stays.
export function dismissComplaints() {
  for (const [key, { edit }] of troubles) if (!edit) troubles.delete(key);
  showTroubles();
}

function showTroubles() {
  showStatus();
  troubleList.replaceChildren(...[...troubles].map(([key, trouble]) => troubleEntry(key, trouble)));
}

function troubleEntry(key, { title, refused, edit }) {
  const close = () => {
    troubles.delete(key);
    showTroubles();
  };
  const again = async () => {
    if (refused.isConflict) await edit.rebase?.();
    save(edit);
  };
  const discard = () => {
    close();
    edit.discard?.();
  };
  const [keep, drop] = refused.isConflict ? ["Keep mine", "Keep theirs"] : ["Try again", "Discard"];
  const version = (label, text) =>
    element("label", {}, label, element("textarea", { readonly: "", dir: "auto", rows: 1 }, text));
  const versions = element("div", { class: "versions", "data-takes-keys": "" });
  if (edit?.typed !== undefined) versions.append(version("You typed", edit.typed));
  if (refused.isConflict) {
    edit?.theirs?.().then((text) => versions.append(version("The file has", text)), reportError);
  }
  const actions = edit
    ? [button(keep, again, { kind: "plain" }), button(drop, discard, { kind: "plain" })]
    : [button("Dismiss", close, { sign: "close", isSquare: true })];
  const words = element("p", {}, element("b", {}, `${title}. `), explained(refused));
  return element(
    "div",
    { class: "trouble-entry error" },
    icon("error"),
    element("div", {}, words, versions),
    ...actions,
  );
}

addEventListener("beforeunload", (event) => {
  flush();
  if (isSending || hasUnsaved()) event.preventDefault();
});
showStatus();
