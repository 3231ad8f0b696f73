// The live cards and pages beside a job's panel: where one was clicked, and which one the job is about.

import { byId } from "/page/dom.js";
import { itemId } from "/page/groups.js";
import { grid } from "/page/main.js";
import { ask } from "./ask.js";

const marks = new CSSStyleSheet();
let ringed;
document.adoptedStyleSheets = [...document.adoptedStyleSheets, marks];

// Names the face under a pointer's event. `point` is in points from its top left as cut; a key press has none.
export function faceAt(event) {
  const tile = event.target.closest(".tile");
  const found = grid.find(tile?.dataset.id);
  if (!found) return null;
  const element = event.target.closest(".face");
  const side = Math.max([...tile.querySelectorAll(".face")].indexOf(element), 0);
  const { look, tag } = found.item.faces()[side];
  const face = { section: found.block.group.key, tile: found.item.key, look, element, ...(tag && { language: tag }) };
  if (!element) return face;
  const [scale, bleed] = ["--point", "--bleed"].map((name) => Number.parseFloat(element.style.getPropertyValue(name)));
  const { left, top } = element.getBoundingClientRect();
  return { ...face, point: [(event.clientX - left) / scale - bleed, (event.clientY - top) / scale - bleed] };
}

// Each is { role, text, source, element, rect }. With a point: those there, the one in front first. Without: all.
export const spotsOf = ({ element: _, ...face }) => (face.look ? ask("shared/spots", face) : Promise.resolve([]));

// Whether a { file, line, column } lies in an extent, as routes.py gives one.
export const isAt = ({ file, line, column }, [own, first, last]) =>
  file === own && (line - first[0] || column - first[1]) >= 0 && (line - last[0] || column - last[1]) <= 0;

export const bookSection = (book) => (book === "rules" ? "rulebook" : `rulebook:${book}`);

// Rings a tile and scrolls to it, but leaves the keyboard where it is. With no arguments, rings none.
export function showTile(section, key, { scroll = true } = {}) {
  const id = section && itemId(section, key);
  const rule = id ? `.tile[data-id="${CSS.escape(id)}"] .faces::after { outline: 3px solid var(--accent); }` : "";
  // A new rule has the whole page styled again.
  if (rule !== ringed) marks.replaceSync(rule);
  ringed = rule;
  const found = scroll && grid.find(id);
  if (!found) return;
  const table = byId("table");
  const { top, height } = found.block.place(found.index);
  if (top < table.scrollTop || top + height > table.scrollTop + table.clientHeight) {
    table.scrollTop = top - Math.max((table.clientHeight - height) / 2, 8);
  }
}
