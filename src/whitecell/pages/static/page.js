// Talking to the host, and keeping the page up to date. After each change, the document gets a "refreshed" event.
import { morph } from "./morph.js";

const POLL_MS = 2000;
const RETRY_MS = 700;
const TAP_TIMEOUT_MS = 8000;

let queue = Promise.resolve();
let waiting = 0;
let tag = null;

// A page's address from the top of the site, which in the app is a folder.
export function rooted(path) {
  return new URL(`../${path}`, import.meta.url).pathname;
}

// Requests take turns, so that taps reach the host in the order in which they were made.
export function inTurn(job) {
  document.body.classList.toggle("waiting", ++waiting > 0);
  const done = queue.then(job).finally(() => document.body.classList.toggle("waiting", --waiting > 0));
  queue = done.catch(() => {});
  return done;
}

export function isLastInTurn() {
  return waiting === 1;
}

// The response and its text, or null if the host cannot be reached.
export async function reach(address, settings = {}, timeout = 120_000) {
  let reached = null;
  try {
    const response = await fetch(address, { ...settings, signal: AbortSignal.timeout(timeout) });
    // A proxy answers so for a host that is down.
    if (![502, 504].includes(response.status)) reached = { response, text: await response.text() };
  } catch {
    // The host may be asleep or out of reach.
  }
  document.getElementById("away").hidden = reached !== null;
  return reached;
}

export async function reachAtLast(address, settings = {}) {
  for (;;) {
    const reached = await reach(address, settings, TAP_TIMEOUT_MS);
    if (reached) return reached;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

// The host's answer to a form: where to go next, or the fault to show.
export function answerIn({ response, text }) {
  if (response.headers.get("Content-Type")?.startsWith("application/json")) return JSON.parse(text);
  return { text: "The host could not take that. Nothing was changed." };
}

export function posting(body) {
  return { method: "POST", body, headers: { "X-In-Place": "yes" } };
}

// False if this is another page altogether.
export function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  if (fresh.body.dataset.page !== document.body.dataset.page) return false;
  morph(document.querySelector("main"), fresh.querySelector("main"));
  document.dispatchEvent(new Event("refreshed"));
  return true;
}

export async function refresh() {
  tag = null;
  if (!show((await reachAtLast(ownAddress())).text)) location.reload();
}

// Send a verb from a script. It is tried until the host answers, and its id makes sure that it acts only once.
// The result is null if it was taken, and otherwise the fault.
export function send(word, values, id = newId()) {
  return inTurn(async () => {
    const { seat, step } = document.querySelector("main").dataset;
    const acting = new URLSearchParams(location.search).get("as");
    const body = new URLSearchParams({ id, seen: step, ...(acting && { as: acting }), ...values });
    const answer = answerIn(await reachAtLast(`${seat}do/${word}`, posting(body)));
    await refresh();
    return answer.location ? null : answer;
  });
}

export function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

// Without the word on the last request, which is shown only until the page next changes.
function ownAddress() {
  const address = new URL(location.href);
  for (const name of ["taken", "again"]) address.searchParams.delete(name);
  return address;
}

async function poll() {
  if (!document.hidden && !waiting) {
    const before = queue;
    const reached = await reach(ownAddress(), { headers: tag ? { "If-None-Match": tag } : {} }, TAP_TIMEOUT_MS);
    const status = before === queue && reached?.response.status; // an answer that a tap has overtaken is stale
    if (status === 403) location.reload();
    if (status === 200) {
      const taken = tag === null && document.getElementById("taken");
      tag = reached.response.headers.get("ETag");
      show(reached.text);
      if (taken) document.getElementById("notices").prepend(taken);
    }
  }
  setTimeout(poll, POLL_MS);
}

export function forgetTag() {
  tag = null;
}

if (document.querySelector("[data-poll]")) {
  history.replaceState(null, "", ownAddress());
  setTimeout(poll, POLL_MS);
}

// A page with one side's secrets on it is left out of the history, so that Back cannot bring it up for the other.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-no-way-back]");
  if (!link) return;
  event.preventDefault();
  location.replace(link.href);
});

// A page that comes back from the browser's history may hold what the last player typed.
window.addEventListener("pageshow", (event) => {
  if (event.persisted && location.pathname.startsWith(rooted("seat/"))) location.reload();
});
