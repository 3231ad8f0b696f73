// From the server's sections and the settings to what is shown: groups of items, each item a row of faces.

import { shapeOf } from "./shape.js";
import { KIND_NAMES, counted, folded, inMillimetres, languageName, kindName } from "./words.js";

const BOTH_SIDES = ["long-edge", "short-edge"];
export const LOCAL_PAPER = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
const unpacked = new WeakMap();

export function tilesOf(section) {
  if (!unpacked.has(section)) {
    const tiles = section.tiles.map(([key, looks, text, copies, where, isKept], index) => {
      return { key, number: index + 1, looks, text, copies, where, isKept };
    });
    unpacked.set(section, new Map(tiles.map((tile) => [tile.key, tile])));
  }
  return unpacked.get(section);
}

export const sectionsOf = (state, prefix = "") => ["cards", "pages"].flatMap((part) => state[prefix + part] ?? []);

export const papersOf = (state) => [...new Set(sectionsOf(state).flatMap((section) => section.paper ?? []))];

export function paperOf(state, settings) {
  const papers = papersOf(state);
  return [settings.paper, LOCAL_PAPER].find((paper) => papers.includes(paper)) ?? papers[0];
}

export function groupsOf(state, settings) {
  const paper = paperOf(state, settings);
  const sources = settings.compare ? sectionsOf(state, "source-") : [];
  return sectionsOf(state)
    .filter((section) => section.view === settings.view && (section.paper ?? paper) === paper)
    .map((section) => {
      const source = sources.find((other) => other.key === section.key && !other.paper);
      return group(section, source, state, settings);
    })
    .filter(({ items }) => items.length);
}

function group(section, source, state, settings) {
  const tiles = [...tilesOf(section).values()];
  // The source's rulebook may be the longer.
  const beyond = section.view === "rulebook" && source ? [...tilesOf(source).values()].slice(tiles.length) : [];
  const listed = [...tiles, ...beyond.map((tile) => ({ ...tile, looks: [] }))];
  const wanted = section.paper ? [] : folded(settings.search).split(/\s+/).filter(Boolean);
  const original = (tile) => source && tilesOf(source).get(tile.key);
  const hasBacks = tiles.some((tile) => tile.looks.length > 1);
  const allSides = hasBacks ? [0, 1] : [0];
  // Fifty copies of one back would only hide the fronts, so it is shown once.
  const showsBackOnce = settings.faces === "both" && hasBacks && hasOneBack(section) && (!source || hasOneBack(source));
  const sides = hasBacks && !showsBackOnce ? { both: allSides, fronts: [0], backs: [1] }[settings.faces] : [0];
  const marks = state.faults?.marks[section.key] ?? {};
  const { language, source: sourceLanguage, rtl } = state.about;

  const face = (from, tile, side, tag) => ({
    look: tile?.looks[side],
    size: section.size,
    bleed: from.bleed,
    safeZone: from.safe_zone,
    shape: shapeOf(from.guides, section.size[0], side === 1),
    name: [source && languageName(tag), hasBacks && ["front", "back"][side]].filter(Boolean).join(" "),
    tag: source ? tag : "",
    isKept: from === source && Boolean(from.is_kept || tile?.isKept),
  });
  const facesOf = (tile, shown) =>
    shown.flatMap((side) => [
      ...(source ? [face(source, original(tile), side, sourceLanguage)] : []),
      face(section, tile, side, language),
    ]);
  const item = (tile) => ({
    ...tile,
    id: itemId(section.key, tile.key),
    label: labelOf(section, tile.key, state),
    title: titleOf(section, tile.key, state),
    language,
    mark: Object.hasOwn(marks, tile.key) ? marks[tile.key] : "",
    isKept: tile.isKept || section.is_kept,
    faces: (isCloser) => facesOf(tile, isCloser ? allSides : sides),
  });
  const commonBack = () => ({
    ...item({ key: "", text: "", copies: 1, where: "" }),
    label: "Back of every card",
    title: `${section.title}, back of every card`,
    faces: () => facesOf(tiles[0], [1]),
  });
  const matches = (tile) => {
    const text = [searchable(section, tile), source && original(tile) && searchable(source, original(tile))].join(" ");
    return wanted.every((word) =>
      word[0] === "#" ? [`#${folded(tile.key)}`, `#${tile.number}`].includes(word) : text.includes(word),
    );
  };
  const items = (wanted.length ? listed.filter(matches) : listed).map(item);
  return {
    key: section.key,
    view: section.view,
    title: section.view === "cards" ? section.title : kindName(section.title, section.book),
    detail: detailOf(section, tiles, wanted.length ? items.length : null, hasBacks),
    isKept: section.is_kept,
    size: section.size,
    bleed: settings.bleed ? section.bleed : 0,
    facesAcross: sides.length * (source ? 2 : 1),
    // Facing pages, or the two sides of a sheet.
    isPaired: section.view === "rulebook" ? !source && !wanted.length && tiles.length > 1 : isTwoSided(section, state),
    isMirrored: section.view === "rulebook" && rtl,
    found: items.length,
    items: showsBackOnce && !wanted.length ? [commonBack(), ...items] : items,
  };
}

const hasOneBack = ({ tiles }) => tiles.length > 1 && tiles.every(([, looks]) => looks[1] === tiles[0][1][1]);

function isTwoSided(section, state) {
  const hasBacks = section.title === "booklet" || section.has_backs;
  return section.view === "sheets" && hasBacks && BOTH_SIDES.includes(state.printing?.duplex);
}

export const itemId = (sectionKey, tileKey) => `${sectionKey}\n${tileKey}`;

function searchable(section, tile) {
  // A rulebook's words may be hyphenated at the end of a line.
  const joined = section.view === "rulebook" ? tile.text.replace(/[-‐] /g, "") : "";
  return (tile.searchable ??= folded([section.title, tile.key, tile.text, joined].join(" ")));
}

function labelOf(section, key, state) {
  if (section.view !== "sheets") return section.view === "box" ? "Print, cut and fold" : key;
  return isTwoSided(section, state) ? `Sheet ${Math.ceil(key / 2)}, ${key % 2 ? "front" : "back"}` : `Page ${key}`;
}

export function titleOf(section, key, state) {
  if (section.view === "cards") return `${section.title} #${key}`;
  if (section.view === "box") return KIND_NAMES.box;
  const label = section.view === "rulebook" ? `page ${key}` : labelOf(section, key, state).toLowerCase();
  return `${kindName(section.title, section.book)}, ${label}`;
}

function detailOf(section, tiles, found, hasBacks) {
  const isDeck = section.view === "cards";
  const all = counted(tiles.length, isDeck ? "card" : "page");
  const printed = tiles.reduce((sum, tile) => sum + tile.copies, 0);
  const parts = [
    found === null ? all : `${found.toLocaleString("en-GB")} of ${all}`,
    printed !== tiles.length && `${printed.toLocaleString("en-GB")} with copies`,
    inMillimetres(section.size),
    isDeck && !hasBacks && "no backs",
  ];
  return parts.filter(Boolean).join(" · ");
}

// The cards that look different from one listing to the next, each as a section and a tile's key.
export function changedCards(before, after) {
  return after.flatMap((section) => {
    const earlier = before.find((other) => other.key === section.key);
    const differs = ({ key, looks }) => String(earlier && tilesOf(earlier).get(key)?.looks) !== String(looks);
    return [...tilesOf(section).values()].filter(differs).map(({ key }) => [section, key]);
  });
}
