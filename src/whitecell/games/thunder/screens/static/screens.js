// Accepting a draft opens the next, whichever was open.
document.addEventListener("taken", ({ detail }) => {
  if (detail.data.get("name") === "accept") document.addEventListener("refreshed", openNextDraft, { once: true });
});

function openNextDraft() {
  document.querySelector("details.draft[open]")?.removeAttribute("open");
  const next = document.querySelector("details.draft:not(.accepted)");
  next?.setAttribute("open", "");
  next?.scrollIntoView({ block: "nearest" });
}

// A new turn is read from the top, and so is the verdict.
document.addEventListener("taken", ({ target }) => {
  if (target.matches("#next-turn, .warn")) document.addEventListener("refreshed", () => scrollTo(0, 0), { once: true });
});

document.addEventListener("click", ({ target }) => {
  const hint = target.closest("[data-hint] > button")?.parentElement;
  if (!hint) return;
  dismissed.add(hint.dataset.hint);
  hideHints();
  try {
    localStorage.setItem(HINTS, [...dismissed].join(" "));
  } catch {
    // With no storage, it stays dismissed until the page is next loaded.
  }
});

function hintsDismissed() {
  try {
    return localStorage.getItem(HINTS)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

function hideHints() {
  for (const hint of document.querySelectorAll("[data-hint]")) hint.hidden = dismissed.has(hint.dataset.hint);
}

const HINTS = "thunder hints";
const dismissed = new Set(hintsDismissed());
document.addEventListener("refreshed", hideHints);
hideHints();

// A campaign that has not begun opens on its world, since its inbox is empty.
if (!location.hash && document.querySelector("#world > [data-opens]")) location.replace("#world");

// The map is loaded only by a page that has one. A button that needs it, and is pressed meanwhile, is pressed again.
if (document.getElementById("atlas")) {
  let early = null;
  const note = ({ target }) => (early = target.closest("[data-show], [data-pick]"));
  document.addEventListener("click", note);
  await import("./leaflet.js");
  await import("./atlas.js");
  document.removeEventListener("click", note);
  early?.click();
}
