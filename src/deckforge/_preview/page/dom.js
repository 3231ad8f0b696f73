// Small helpers. Text always goes in as text nodes: nothing on this page is parsed as HTML.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", `icon ${name}`);
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#i-${name}`);
  svg.append(use);
  return svg;
}

const drawnFrom = new WeakMap();

// Leaves the children alone while `inputs` stay the same, so that focus, selection and screen readers are not disturbed.
export function fill(parent, inputs, makeChildren) {
  const key = JSON.stringify(inputs);
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  parent.replaceChildren(...makeChildren().filter(Boolean));
}

export const setText = (parent, text) => fill(parent, text, () => [text]);

const lasting = new WeakMap();

// Gives the class once `cause` has stayed the same, and true, for so long. A delay in CSS would do the same, but the
// browser draws frames all through one, and those take the processor from the work that is being waited for.
export function markIfLasting(target, name, cause, milliseconds) {
  const marks = lasting.get(target) ?? {};
  if (marks[name]?.cause === cause) return;
  clearTimeout(marks[name]?.timer);
  target.classList.toggle(name, false);
  const timer = cause ? setTimeout(() => target.classList.add(name), milliseconds) : undefined;
  lasting.set(target, { ...marks, [name]: { cause, timer } });
}

// For what holds a sign. Its spinner stands still while `work` keeps changing, as it does with each key.
export function showSpinner(holder, isBusy, work = "") {
  markIfLasting(holder, "is-slow", isBusy, 250);
  markIfLasting(holder, "is-turning", isBusy && `at ${work}`, 500);
}

export function setPixels(target, lengths) {
  for (const [name, length] of Object.entries(lengths)) target.style[name] = `${length}px`;
}
