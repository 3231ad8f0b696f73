// The game's pictures, icons, fonts and colours, and adding to them.

import { element } from "/page/dom.js";
import { addressOf } from "./ask.js";
import { complain, newGesture, read, write } from "./saving.js";

export const PICTURE_TYPES = ".svg,.png,.jpg,.jpeg,.webp,.gif,.tif,.tiff";
export const FONT_TYPES = ".ttf,.otf,.ttc,.otc,.woff,.woff2";
const MOST_BYTES = 100_000_000;
let known = null;

// { colors: { name: hex }, pictures: [{ name, owner, stamp }], symbols: { sign: meaning }, fonts: [{ family, files }] }
export function stock() {
  known ??= read("shared/stock").catch((refused) => {
    known = null;
    throw refused;
  });
  return known;
}

export function forgetStock() {
  known = null;
}

export const withoutEnding = (name) => name.replace(/\.\w+$/, "");

// As a card finds it: whatever the case, with or without its ending or its folders.
// `affixes` are what the design puts before and after the value, as in `art_{{ picture }}`.
export function findPicture(pictures, value, affixes) {
  const wanted = `/${(affixes?.join(value) ?? value)
    .replace(/#.*/, "")
    .replace(/^art\//, "")
    .toLowerCase()}`;
  const names = ({ name }) => [name, withoutEnding(name)].map((one) => `/${one.toLowerCase()}`);
  return (
    pictures.find((picture) => names(picture).includes(wanted)) ??
    pictures.find((picture) => names(picture).some((name) => name.endsWith(wanted)))
  );
}

// What a card says for the picture, or nothing if its name lacks the affixes.
export function withoutAffixes({ name }, [before, after]) {
  const fits = (one) =>
    one.length > (before + after).length &&
    one.toLowerCase().startsWith(before.toLowerCase()) &&
    one.toLowerCase().endsWith(after.toLowerCase());
  const own = [withoutEnding(name), name, withoutEnding(name).split("/").at(-1)].find(fits);
  return own?.slice(before.length, own.length - after.length);
}

export function thumbnail({ name, stamp }) {
  const src = addressOf("shared/thumbnail", { name, stamp });
  const made = element("img", {
    class: "thumbnail",
    loading: "lazy",
    fetchpriority: "low",
    alt: "",
    draggable: "false",
    src,
  });
  made.addEventListener("error", () => made.classList.add("is-broken"));
  return made;
}

// Gives { name, kind } for each file that was added; the others are complained of.
export async function addFiles(files, values = {}) {
  const added = [];
  const gesture = newGesture();
  for (const file of files) {
    try {
      if (file.size > MOST_BYTES)
        throw Object.assign(new Error("it is larger than 100 MB"), { hint: "make it smaller" });
      added.push(await write("shared/add_file", { name: file.name, gesture, ...values }, { file }));
    } catch (refused) {
      complain(
        { message: `${file.name}: ${refused.message}`.replace(`: ${file.name}`, ""), hint: refused.hint },
        "Not added",
      );
    }
  }
  forgetStock();
  return added;
}
