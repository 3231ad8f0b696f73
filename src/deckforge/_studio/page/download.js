// A button that fetches a file from a route, and saves it.

import { element, icon, showSpinner } from "/page/dom.js";
import { fetchFile } from "./ask.js";
import { allSent, complain } from "./saving.js";

const KEEP_MS = 60_000;

export function downloadButton(label, route, values, kind = "plain") {
  const made = element(
    "button",
    { type: "button", class: kind },
    element("span", { class: "sign" }, icon("download"), icon("busy")),
    label,
  );
  made.addEventListener("click", async () => {
    if (made.dataset.state) return;
    made.dataset.state = "busy";
    showSpinner(made, true);
    try {
      await allSent();
      const file = await fetchFile(route, values());
      const href = URL.createObjectURL(file);
      element("a", { href, download: file.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
    } catch (refused) {
      complain(refused, "Not downloaded");
    }
    delete made.dataset.state;
    showSpinner(made, false);
  });
  return made;
}
