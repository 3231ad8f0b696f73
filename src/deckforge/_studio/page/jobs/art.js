// Art and fonts: drop them in, see them, and put them to use.

import { byId, element, fill, icon } from "/page/dom.js";
import { sectionsOf } from "/page/groups.js";
import { counted, folded } from "/page/words.js";
import { addressOf, ask, live } from "../ask.js";
import { nameOf } from "../inputs.js";
import { acceptDrops, button, chooseFiles, explained, say } from "../parts.js";
import { roam } from "../pictures.js";
import { command, newGesture, read, undoOffer } from "../saving.js";
import { faceAt, spotsOf } from "../stage.js";
import { addFiles, FONT_TYPES, forgetStock, PICTURE_TYPES, stock, thumbnail, withoutEnding } from "../stock.js";
import { addJob, openJob } from "../studio.js";
import { askForPictureField, placeField } from "./design/fields.js";

const DRAGGED = "application/x-deckforge-picture";
const JOBS = { display: "Titles", body: "Text" };
const MOST_SHOWN = 600;
let known = { pictures: [], fonts: [] };
let fontJobs = {};
let chosen = "";

const filter = element("input", {
  type: "search",
  dir: "auto",
  placeholder: "Filter",
  "aria-label": "Filter pictures and fonts",
});
const pictures = roam(element("div", { class: "picture-grid", role: "group", "aria-label": "Pictures" }));
const fonts = element("ul", { class: "font-list" });
const details = element("div", {
  class: "picture-details",
  role: "region",
  "aria-label": "The chosen picture",
  hidden: "",
});
const choose = () => chooseFiles(`${PICTURE_TYPES},${FONT_TYPES},.txt`, add);
const bar = element(
  "div",
  { class: "job-bar" },
  button("Add files…", choose, { sign: "upload", kind: "plain" }),
  element("span", { class: "advice" }, "or drop pictures and fonts here"),
  element("label", { class: "search" }, icon("search"), filter),
);
const shelves = element(
  "div",
  { class: "shelves" },
  element("h2", {}, "Pictures"),
  pictures,
  element("h2", {}, "Fonts"),
  fonts,
);
const panel = element("div", { id: "art-job" }, bar, shelves, details);

async function refresh() {
  [known, fontJobs] = await Promise.all([stock(), read("art/font_jobs")]);
  draw();
}

function draw() {
  const matches = (name) => folded(name).includes(folded(filter.value.trim()));
  const own = known.pictures.filter(({ owner }) => owner !== "deckforge");
  const shown = own.filter(({ name }) => matches(name));
  const none = own.length ? "No picture has that name." : "No pictures yet. SVG, PNG, JPEG and WebP all print.";
  const more = shown.length > MOST_SHOWN && `${counted(shown.length - MOST_SHOWN, "more picture")}: use the filter.`;
  fill(pictures, shown, () => [
    ...shown.slice(0, MOST_SHOWN).map(pictureButton),
    (more || !shown.length) && element("p", {}, more || none),
  ]);
  const families = known.fonts.filter(({ family }) => matches(family));
  fill(fonts, [families, live.state.about, Object.keys(fontJobs)], () => families.map(fontEntry));
  for (const input of fonts.querySelectorAll("input")) {
    input.checked = fontJobs[input.dataset.job].toLowerCase() === input.value.toLowerCase();
  }
  showChosen();
}

function pictureButton(picture) {
  const { name } = picture;
  const made = element("button", { type: "button", title: name, draggable: "true" }, thumbnail(picture));
  made.append(element("bdi", {}, withoutEnding(name).split("/").at(-1)));
  made.addEventListener("click", () => {
    chosen = chosen === name ? "" : name;
    showChosen();
  });
  made.addEventListener("dragstart", ({ dataTransfer }) => dataTransfer.setData(DRAGGED, name));
  return made;
}

function showChosen() {
  const picture = known.pictures.find(({ name }) => name === chosen);
  const buttons = [...pictures.querySelectorAll("button")];
  const stop = buttons.find(({ title }) => title === chosen) ?? buttons[0];
  for (const one of buttons) Object.assign(one, { ariaPressed: one.title === chosen, tabIndex: one === stop ? 0 : -1 });
  details.hidden = !picture;
  fill(details, picture ?? null, () => (picture ? detailsOf(picture) : []));
}

function detailsOf(picture) {
  const { name, owner } = picture;
  const facts = element("p", { class: "facts" }, " ");
  const shared = owner === "project" ? " Other games in this project share it." : "";
  // Its thumbnail is what finds a fault in an SVG.
  Promise.all([ask("art/about", { name }), fetch(addressOf("shared/thumbnail", { name, stamp: picture.stamp }))])
    .then(async ([{ pixels, sharp }, drawn]) => {
      if (!drawn.ok) throw await drawn.json();
      const size = pixels
        ? `${pixels.join(" × ")} pixels: sharp up to ${sharp.join(" × ")} mm.`
        : "A drawing: sharp at any size.";
      facts.textContent = size + shared;
    })
    .catch((refused) => Object.assign(facts, { textContent: explained(refused), className: "trouble" }));
  const replace = async ([file]) => {
    if (file && (await command("art/replace", { name, file: file.name }, { file })))
      say(`Replaced ${name}`, undoOffer());
  };
  const words = element(
    "div",
    {},
    element("b", {}, element("bdi", {}, name)),
    facts,
    element("p", {}, "Click a card to put this picture on it."),
  );
  return [
    thumbnail(picture),
    words,
    button("Replace…", () => chooseFiles(name.match(/\.\w+$/)[0], replace, false), { kind: "plain" }),
    button("Remove", () => remove([name], name), { sign: "bin", isSquare: true }),
  ];
}

function fontEntry({ family, files }) {
  const use = (job) => {
    const label = JOBS[job] ?? nameOf(job);
    const input = element("input", { type: "radio", name: `font-${job}`, value: family, "data-job": job });
    input.ariaLabel = `${family} for ${label.toLowerCase()}`;
    input.addEventListener("change", async () => (await command("art/use_font", { job, family })) ?? draw());
    return element("label", { class: "toggle" }, input, label);
  };
  const specimen = element("img", { class: "specimen", alt: "", src: addressOf("shared/specimen", { family }) });
  const about = files.length ? counted(files.length, "file") : "comes with deckforge";
  const removing = button(`Remove ${family}`, () => remove(files, family), { sign: "bin", isSquare: true });
  removing.classList.toggle("is-absent", !files.length);
  const jobs = Object.keys(fontJobs).sort((one, other) => (other === "display") - (one === "display"));
  const name = element("p", {}, element("b", {}, family), ` · ${about}`);
  return element("li", {}, element("div", {}, specimen, name), ...jobs.map(use), removing);
}

async function remove(names, label) {
  if (await command("art/remove", { names, label })) say(`Removed ${label}`, undoOffer());
}

async function add(files) {
  const added = await addFiles(files);
  const count = (kind) => added.filter((one) => one.kind === kind && one.is_new).length;
  const kinds = [
    count("picture") && counted(count("picture"), "picture"),
    count("font") && counted(count("font"), "font file"),
  ];
  if (kinds.some(Boolean)) say(`Added ${kinds.filter(Boolean).join(" and ")}`, undoOffer());
  else if (added.some(({ is_new }) => !is_new)) say("The game has that already.");
  chosen = added.length === 1 && added[0].kind === "picture" ? added[0].name : "";
  filter.value = "";
  forgetStock();
  await refresh();
  const shown = count("font") ? fonts : pictures.querySelector(`[title="${CSS.escape(added[0]?.name ?? "")}"]`);
  shown?.scrollIntoView({ block: "nearest" });
}

async function putOn(face, name) {
  const row = sectionsOf(live.state)
    .find(({ key }) => key === face.section)
    .tiles.findIndex(([key]) => key === face.tile);
  if (row < 0) return say("A back that all cards share is changed under Design.");
  const places = (face.point ? await spotsOf(face) : []).flatMap(({ source }) => source ?? []);
  const deck = face.section.replace("deck:", "");
  const put = async (gesture) => {
    const answer = await command("art/use_picture", { name, deck, row, places, gesture });
    if (!answer) return;
    if (!answer.field) return askForPictureField(deck, (_, gesture) => put(gesture));
    await placeField(deck, answer.field, gesture);
    say(`Put ${name} on card ${row + 1}`, undoOffer());
  };
  await put(newGesture());
}

function takeDropsOnCards(table) {
  const isWanted = ({ dataTransfer: { types }, target }) =>
    !panel.hidden && target.closest(".tile") && (types.includes(DRAGGED) || types.includes("Files"));
  table.addEventListener("dragover", (event) => isWanted(event) && event.preventDefault());
  table.addEventListener("drop", async (event) => {
    if (!isWanted(event)) return;
    event.preventDefault();
    const [face, dragged] = [faceAt(event), event.dataTransfer.getData(DRAGGED)];
    const name =
      dragged || (await addFiles([...event.dataTransfer.files])).find(({ kind }) => kind === "picture")?.name;
    if (name) putOn(face, name);
  });
}

filter.addEventListener("input", draw);
panel.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  chosen = "";
  showChosen();
});
acceptDrops(panel, add);
takeDropsOnCards(byId("table"));

// A fault in a picture's own file.
async function goTo({ file }) {
  const own = (await stock().catch(() => null))?.pictures.filter(({ owner }) => owner !== "deckforge");
  const picture = own?.find(({ name }) => `/${file}`.endsWith(`/art/${name}`));
  if (!picture) return false;
  [chosen, filter.value] = [picture.name, ""];
  openJob("art");
  await refresh();
  pictures.querySelector('[aria-pressed="true"]')?.focus();
  return true;
}

addJob({
  name: "art",
  title: "Art",
  order: 30,
  panel,
  refresh,
  goTo,
  onFace: (face) => (details.hidden ? say("Choose a picture first, or drag one onto the card.") : putOn(face, chosen)),
});
