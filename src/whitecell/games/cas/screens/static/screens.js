// Picking the ships that an escort covers, or a flight's targets. Each one's summary says what is picked.
import "./name_chips.js";

const ticked = new WeakMap(); // for each picker, its ticks in the order in which they were made

function ownInputs(picker, selector) {
  return [...picker.querySelectorAll(selector)].filter((input) => input.closest(".pick") === picker);
}

// One tick too many takes the place of the oldest.
function keepWithinLimit(picker, latest) {
  const before = (ticked.get(picker) ?? []).filter((input) => input.checked && input !== latest);
  const others = ownInputs(picker, "[type=checkbox]:checked").filter((input) => input !== latest && !before.includes(input));
  const ticks = [...others, ...before, ...(latest.checked ? [latest] : [])];
  while (ticks.length > Number(picker.dataset.most)) ticks.shift().checked = false;
  ticked.set(picker, ticks);
}

function summarise(picker) {
  const summary = picker.querySelector(".picked");
  const words = ownInputs(picker, "[data-picks] :checked").filter((input) => input.value).map((input) => input.labels[0].textContent);
  const typed = ownInputs(picker, "input:not([type])[name$=targets]").map((input) => input.value.trim());
  const picked = [...words, ...typed].filter(Boolean).join(", ");
  const [overriding] = ownInputs(picker, "[data-says]:checked");
  summary.textContent = overriding?.dataset.says ?? (picked ? `${summary.dataset.lead ?? ""} ${picked}` : summary.dataset.none);
}

document.addEventListener("input", ({ target }) => {
  const picker = target.closest(".pick");
  if (picker?.dataset.most) keepWithinLimit(picker, target);
  if (picker) summarise(picker);
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-rejoin]")) return;
  target.form.dataset.edited = "yes";
  target.closest(".pick").remove();
});

// What comes of a step, or the next orders, is at the top of the page.
document.addEventListener("taken", ({ target }) => {
  if (target.matches("#step-form, [id^=orders-]")) document.addEventListener("refreshed", () => scrollTo(0, 0), { once: true });
});
