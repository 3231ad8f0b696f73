// One face on screen, and the queue that fetches pictures for faces: nearest first, and none for those that have left.

import { element, markIfLasting, setPixels } from "./dom.js";
import { Shape } from "./shape.js";

// The server draws one at a time; a few in hand keep it busy, and leave connections for the rest.
const AT_ONCE = 3;
const WIDEST = 4096;
export const STALE_MS = 600;
const waiting = new Set();
const whenSettled = [];
let fetching = 0;

function pump() {
  while (fetching < AT_ONCE && waiting.size) {
    const next = [...waiting].reduce((best, face) => (face.distance < best.distance ? face : best));
    waiting.delete(next);
    fetching++;
    next.load().finally(() => {
      fetching--;
      pump();
    });
  }
  if (!fetching) whenSettled.splice(0).forEach((resolve) => resolve());
}

export function picturesSettled() {
  return new Promise((resolve) => {
    whenSettled.push(resolve);
    pump();
  });
}

export class Face {
  #picture = element("span", { class: "picture" });
  #shape = new Shape();
  #wanted = "";
  #name = "";
  distance = 0;
  element = element(
    "span",
    { class: "face" },
    this.#picture,
    ...["bleed", "trim", "safe"].map((guide) => element("span", { class: `guide ${guide}` })),
    this.#shape.element,
  );

  show({ look, size, bleed, safeZone, shape, name, tag, isKept }, width, withBleed, distance) {
    const around = withBleed ? bleed : 0;
    const scale = width / (size[0] + 2 * around);
    setPixels(this.element, { width, height: Math.round((size[1] + 2 * around) * scale) });
    this.element.dataset.language = isKept ? `${tag}: last good` : tag;
    this.element.classList.toggle("is-kept", isKept);
    this.element.style.setProperty("--point", `${scale}px`);
    this.element.style.setProperty("--bleed", around);
    this.element.style.setProperty("--safe", safeZone);
    this.#shape.show(this.element, look ? shape : null, size, around);
    this.element.classList.toggle("is-cut", bleed > 0);
    this.element.classList.toggle("is-absent", !look);
    this.#name = isKept ? `${name}, last good picture` : name;
    this.distance = distance;
    const pixels = Math.min(Math.round(width * devicePixelRatio), WIDEST);
    const address = look ? `/pictures/${look}/${pixels}/${+around.toFixed(4)}.png` : "";
    this.#picture.firstChild?.setAttribute("alt", this.#name);
    if (address === this.#wanted) return;
    this.#wanted = address;
    this.#showWaiting(Boolean(look));
    if (!look) return this.drop();
    waiting.add(this);
    queueMicrotask(pump);
  }

  #showWaiting(isWaiting) {
    this.element.classList.toggle("is-waiting", isWaiting);
    markIfLasting(this.element, "is-stale", isWaiting, STALE_MS);
  }

  // The old picture stays until the new one can take its place, so that nothing flickers.
  async load() {
    const address = this.#wanted;
    const image = element("img", { src: address, alt: this.#name, draggable: "false" });
    const isGood = await image.decode().then(
      () => true,
      () => false,
    );
    if (address !== this.#wanted) return;
    this.#showWaiting(false);
    if (isGood) this.#picture.replaceChildren(image);
    else this.drop();
  }

  drop() {
    waiting.delete(this);
    this.#wanted = "";
    this.#picture.replaceChildren();
  }
}

// The faces of one item, side by side.
export class Faces {
  #faces = [];
  element = element("span", { class: "faces" });

  show(faces, width, withBleed, distance = 0) {
    if (faces.length !== this.#faces.length) {
      this.drop();
      this.#faces = faces.map(() => new Face());
      this.element.replaceChildren(...this.#faces.map((face) => face.element));
    }
    faces.forEach((face, index) => this.#faces[index].show(face, width, withBleed, distance));
  }

  drop() {
    this.#faces.forEach((face) => face.drop());
  }
}
