// What a choice gives: its verdict, its faults, and its files with their first pages.

import { element, icon } from "/page/dom.js";
import { faultEntry } from "/page/faults.js";
import { counted, kindName } from "/page/words.js";
import { addressOf } from "../../ask.js";
import { downloadButton } from "../../download.js";
import { button } from "../../parts.js";
import { goToFault } from "../../studio.js";
import { ABOUT_FILE, HOW_TO } from "./words.js";

const MOST_NAMED = 8;

const nameOfFile = ({ kind, book }) => (kind === "cuts" ? "Cutting files" : kindName(kind, book));

// `asked` is what the server was asked for, and `values` all the settings.
export function outcomeParts(found, asked, values, title) {
  const get = (label, paths, kind) =>
    downloadButton(label, "print/download", () => ({ ...asked, paths, is_draft: found.is_draft }), kind);
  const { files, faults } = found;
  const all = found.is_draft ? "Download a draft" : files.length > 1 ? "Download all, as a zip" : "Download";
  const [tone, heading, advice] = verdictOf(found);
  const verdict = element(
    "header",
    { class: tone },
    icon(tone),
    element("div", { role: "status" }, element("h2", {}, heading), element("p", {}, advice)),
    files.length && get(all, [], found.is_draft ? "plain" : "primary"),
  );
  const group = ([name, own]) => {
    const [{ kind }] = own;
    const paths = own.map(({ path }) => path);
    const control = get(own.length > 1 ? "Zip" : paths[0].split(".").at(-1).toUpperCase(), paths);
    control.ariaLabel = `Download: ${name}`;
    const size = own.length > 1 || !own[0].pages ? counted(own.length, "file") : counted(own[0].pages, "page");
    return fileEntry(
      name,
      size,
      kind === "cards" ? HOW_TO[values.duplex] : ABOUT_FILE[kind],
      control,
      pages(own[0].pictures),
    );
  };
  const entries =
    values.target === "home"
      ? [...Map.groupBy(files, nameOfFile)].map(group)
      : [files.length && shopEntry(found, title)];
  const instructions = element("pre", { class: "instructions" }, found.instructions);
  return [
    verdict,
    faults.length && element("ul", { class: "print-faults" }, ...faults.map(fault)),
    ...entries,
    found.instructions && fileEntry("What to do with them", "", "", null, instructions),
  ];
}

function verdictOf({ errors, warnings, is_draft, files }) {
  const drafts = files.length ? "Until then, each page is marked as a draft." : "Until then, no files can be made.";
  if (errors) return ["error", `${counted(errors, "error")} to mend`, drafts];
  if (!files.length) return ["warning", "Nothing to print yet", "Add some cards, or write the rules."];
  if (is_draft)
    return [
      "warning",
      "This language is in progress",
      "It prints as a draft until you mark it as finished, under Translate.",
    ];
  if (warnings)
    return ["warning", `Ready, with ${counted(warnings, "warning")}`, "Read them before you pay for a print."];
  return ["ok", "Ready to print", "Every card and page was checked for this way of printing."];
}

// These hints tell of files to write, for which there are controls here.
const hintFor = ({ code, severity, hint }) =>
  code === "target-size" && severity === "error" && /use: |leave_out: /.test(hint)
    ? "change its size under Design; or choose its product, or leave it out, here"
    : hint;

const fault = (found) =>
  faultEntry(
    { ...found, hint: hintFor(found) },
    button("Show", () => goToFault(found), { kind: "plain" }),
  );

const fileEntry = (name, size, advice, control, ...rest) =>
  element(
    "section",
    {},
    element("div", {}, element("h3", {}, name, element("span", {}, size)), element("p", {}, advice)),
    control,
    ...rest,
  );

function pages(pictures) {
  const page = ({ name, size: [width, height] }) =>
    element("img", {
      alt: "",
      loading: "lazy",
      width: Math.round(width),
      height: Math.round(height),
      src: addressOf("print/picture", { name }),
    });
  return pictures.length && element("div", { class: "pages" }, ...pictures.map(page));
}

function shopEntry({ files, cards }, title) {
  const names = files.map(({ path }) => path.slice(path.indexOf("/") + 1));
  const more = names.length - MOST_NAMED;
  const list = element(
    "ul",
    { class: "names" },
    ...names.slice(0, MOST_NAMED).map((name) => element("li", {}, element("code", {}, name))),
    more > 0 && element("li", {}, `and ${more.toLocaleString("en-GB")} more`),
  );
  const size = `${counted(cards.count, "different card")}, in ${counted(files.length, "file")}`;
  return fileEntry(title, size, "", null, pages(cards.pictures), list);
}
