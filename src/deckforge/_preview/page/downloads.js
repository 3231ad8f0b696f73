// The list of PDFs. Each is made when it is asked for, from the files as they then stand.

import { byId, element, fill, icon, setText, showSpinner } from "./dom.js";
import { capitalised, kindName } from "./words.js";

const ABOUT = {
  cards: "Every deck, with cut marks",
  boards: "Over several sheets, to trim and join",
  rulebook: "Pages in reading order",
  booklet: "To fold and staple",
  box: "To cut, fold and glue",
};
const KEEP_MS = 60_000;
const failure = element("p", { class: "note error", role: "alert" });

export function showDownloads(state) {
  const files = state.printing?.files ?? [];
  const isDraft = files.some(({ name }) => name.endsWith("-draft.pdf"));
  const { game, language } = state.about ?? {};
  const link = ({ name, kind, paper, book }) => {
    const href = `/download?${new URLSearchParams({ game, language, name })}`;
    const label = paper ? capitalised(paper) : "PDF";
    const made = element("a", { href, download: name, title: name, "aria-label": `${kindName(kind, book)}, ${label}` });
    made.append(element("span", { class: "sign" }, icon("download"), icon("busy")), label);
    made.addEventListener("click", download);
    return made;
  };
  const row = ({ kind, book }) =>
    element(
      "li",
      {},
      element("div", {}, element("b", {}, kindName(kind, book)), element("span", {}, ABOUT[kind])),
      ...files.filter((file) => file.kind === kind && file.book === book).map(link),
    );
  const waiting = state.printing ? "There is nothing to print yet." : "The files are being laid out.";
  fill(byId("downloads"), [files, game, language, waiting], () => [
    element("h2", {}, isDraft ? "Drafts" : "PDFs to print"),
    isDraft && element("p", { class: "note warning" }, "While there are errors, each page is marked as a draft."),
    files.length
      ? element("ul", {}, ...[...new Map(files.map((file) => [kindName(file.kind, file.book), file])).values()].map(row))
      : element("p", {}, waiting),
    failure,
  ]);
}

// A plain link would give no sign while a large deck is written, and no reason if it failed.
async function download(event) {
  event.preventDefault();
  const link = event.currentTarget;
  if (link.dataset.state === "busy") return;
  link.dataset.state = "busy";
  showSpinner(link, true);
  setText(failure, "");
  try {
    const response = await fetch(link.href);
    if (!response.ok) return setText(failure, await response.text());
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: link.download }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  } catch {
    setText(failure, "The preview is not running.");
  } finally {
    delete link.dataset.state;
    showSpinner(link, false);
  }
}
