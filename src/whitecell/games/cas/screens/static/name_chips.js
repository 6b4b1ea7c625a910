// On a question's page, covers and targets are tapped from the ships that have been entered above them.
// Each stays a text field, for words such as "nearest carrier" and for a browser with no script.

const RANKS = ["biggest", "lead", "nearest"];

const same = (first, second) => first.toLowerCase() === second.toLowerCase();
const wordsIn = (input) => input.value.split(/[,+]/).map((word) => word.trim()).filter(Boolean);

function ofEachShip(form, field) {
  return [...form.querySelectorAll(`input[name^="ships."][name$=".${field}"]`)].map((input) => input.value.trim()).filter(Boolean);
}

function offeredFor(input) {
  const names = ofEachShip(input.form, "name");
  if (input.name.endsWith(".targets")) return names.length ? [...ofEachShip(input.form, "kind"), ...names, ...RANKS] : [];
  const own = input.form.elements[input.name.replace(/supports$/, "name")].value.trim();
  return names.filter((name) => name !== own);
}

function chipFor(word) {
  return Object.assign(document.createElement("button"), { type: "button", className: "quiet", textContent: word });
}

function showChips(input) {
  const field = input.closest(".field");
  const chips = field.querySelector(".name-chips") ?? field.appendChild(Object.assign(document.createElement("span"), { className: "name-chips" }));
  const offered = [...new Set(offeredFor(input))];
  if (offered.join("\n") !== [...chips.children].map((chip) => chip.textContent).join("\n")) chips.replaceChildren(...offered.map(chipFor));
  const picked = wordsIn(input);
  for (const chip of chips.children) chip.setAttribute("aria-pressed", picked.some((word) => same(word, chip.textContent)));
}

// Only the rows in view get chips, since a large convoy would need thousands.
const inView = new Set();
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) showChips(target);
    inView[isIntersecting ? "add" : "delete"](target);
  }
}, { rootMargin: "100% 0px" });

function showAllChips() {
  document.querySelectorAll('#question input:is([name$=".supports"], [name$=".targets"])').forEach((input) => watcher.observe(input));
  [...inView].filter((input) => input.isConnected).forEach(showChips);
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches(".name-chips button")) return;
  const input = target.closest(".field").querySelector("input");
  const others = wordsIn(input).filter((word) => !same(word, target.textContent));
  input.value = (target.getAttribute("aria-pressed") === "true" ? others : [...others, target.textContent]).join(", ");
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

for (const event of ["input", "focusin", "refreshed"]) document.addEventListener(event, showAllChips);
showAllChips();
