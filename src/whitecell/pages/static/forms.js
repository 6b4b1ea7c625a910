// Sending a form without leaving the page, so that a fault, or a host that is away, loses nothing that was typed.
import { clearFaults, showFault } from "./faults.js";
import { answerIn, forgetTag, inTurn, posting, reach, show } from "./page.js";

const AWAY = "The host did not answer, so this may not have been sent. Send it again: it will act only once.";
const sending = new WeakSet();

document.addEventListener("input", ({ target }) => {
  if (target.form?.method === "post") target.form.dataset.edited = "yes";
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.type !== "submit" || button.form?.method !== "post" || button.matches("[data-add]")) return;
  // By the second tap of a double tap, the page may already show the next step's button in the same place.
  if (event.detail === 2 || (button.dataset.ask && !confirm(button.dataset.ask))) event.preventDefault();
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post" || form.matches("[data-plain]") || event.submitter?.matches("[data-plain]")) return;
  event.preventDefault();
  if (sending.has(form)) return;
  const address = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
  const data = new FormData(form, event.submitter);
  sending.add(form);
  inTurn(() => send(form, address, data)).finally(() => sending.delete(form));
});

async function send(form, address, data) {
  clearFaults(form);
  const reached = await reach(address, posting(form.enctype === "multipart/form-data" ? data : new URLSearchParams(data)));
  const answer = reached ? answerIn(reached) : { text: AWAY };
  if (!answer.location) {
    for (const [name, value] of Object.entries(answer.renewed ?? {})) {
      form.querySelectorAll(`input[type=hidden][name="${name}"]`).forEach((input) => (input.value = value));
    }
    form.dataset.edited = "yes";
    showFault(form, answer);
    return;
  }
  const kept = [];
  form.dispatchEvent(new CustomEvent("taken", { bubbles: true, detail: { data, waitFor: (promise) => kept.push(promise) } }));
  await Promise.allSettled(kept);
  delete form.dataset.edited;
  form.querySelectorAll("input[type=file]").forEach((input) => (input.value = ""));
  form.closest("details.sheet")?.removeAttribute("open");
  await goTo(new URL(answer.location, location.href));
}

async function goTo(address) {
  const here = new URL(location.href);
  const sameSeat = address.searchParams.get("as") === here.searchParams.get("as");
  if ((address.pathname === here.pathname && sameSeat) || address.pathname.includes("/shown/")) {
    const reached = await reach(address);
    forgetTag();
    if (reached ? show(reached.text) : document.querySelector("[data-poll]")) return;
  }
  // On a shared phone the form's page is taken out of the history, so that Back cannot return to it.
  if (document.querySelector("[data-shared]") || here.searchParams.has("as")) location.replace(address);
  else location.assign(address);
}
