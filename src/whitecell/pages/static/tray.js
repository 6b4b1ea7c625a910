// The dice tray. It keeps every tap, in order, until the host has taken it, however slow or broken the network is.
//
// A tap is a number, a correction of the number at a `place`, an undo, or a call to roll the rest.
// One that the host refuses stays in the tray, with those behind it, until it is corrected or removed.
import { element } from "./elements.js";
import { morphChildren } from "./morph.js";
import { newId, send } from "./page.js";
import { ask } from "./question.js";
import { keep, stored } from "./storage.js";

const MOST_KEYS = 21;
const BOOK_KEYS = 9; // a result from a book is seldom higher, so these take one tap
const NOT_NEEDED = "No more dice are needed.";
const shelf = `taps.${location.pathname}`;
const tray = () => document.getElementById("tray");
const state = () => JSON.parse(tray().dataset.state);

let taps = tray()?.dataset.for === "game" ? stored(shelf, "sessionStorage") : [];
let chosen = null; // the number that the next key corrects: {place} of one that is taken, or the {id} of a tap
let digits = "";
let higher = false; // whether the result from a book is past its keys
let sending = false;

// Each gives the reason if the tap is refused. What is sent is fixed at the first try, so that a retry is the same request.
const hosts = {
  async game(tap) {
    const { wanted, typed } = state();
    const words = { number: "dice", correct: "correct", undo: "take-back", rest: "roll-rest" };
    const numbers = { number: { number: tap.number, wanted: wanted?.text, place: typed.length + 1 }, correct: { number: tap.number, place: tap.place } };
    tap.values ??= { ...numbers[tap.kind], seen: document.querySelector("main").dataset.step };
    save();
    return (await send(words[tap.kind], tap.values, tap.id))?.text;
  },
  async question(tap) {
    const { typed } = state();
    const changes = {
      number: (values) => values.set("_dice", tap.number),
      correct: (values) => values.append("_typed", `${tap.number} ${typed[tap.place - 1].die}`),
      undo: (values) => (typed.length ? values.set("_undo", typed.at(-1).die) : values.set("_afresh", "")),
      rest: (values) => values.set("_seed", Math.floor(Math.random() * 1e9)),
    };
    await ask(changes[tap.kind], { atLast: true });
    return state().refused;
  },
};

async function sendTaps() {
  if (sending) return;
  sending = true;
  while (tray() && taps.length && !taps[0].refused) {
    const [tap] = taps;
    const spare = tap.kind === "number" && !tap.values && !state().wanted;
    const refused = spare ? NOT_NEEDED : await hosts[tray().dataset.for](tap);
    if (refused) tap.refused = refused;
    else taps = taps.filter((each) => each !== tap);
    save();
    draw();
  }
  sending = false;
}

function save() {
  if (tray()?.dataset.for === "game") keep(shelf, taps, "sessionStorage");
}

function isOnItsWay(tap) {
  return sending && tap === taps[0] && !tap.refused;
}

function enter(number) {
  const waiting = taps.find((tap) => tap.id === chosen?.id && !isOnItsWay(tap));
  if (waiting) taps[taps.indexOf(waiting)] = { id: newId(), kind: waiting.kind, place: waiting.place, number };
  else if (chosen?.place) taps.splice(taps[0] && !taps[0].refused ? taps.length : 0, 0, { id: newId(), kind: "correct", place: chosen.place, number });
  else taps.push({ id: newId(), kind: "number", number });
  chosen = null;
  digits = "";
  higher = false;
}

const presses = {
  key: (value) => enter(Number(value)),
  digit: (value) => (digits = (digits + value).slice(-3)),
  higher: () => (higher = true),
  enter: () => digits && enter(Number(digits)),
  taken: (place) => (chosen = chosen?.place === Number(place) ? null : { place: Number(place) }),
  waiting: (id) => (chosen = chosen?.id === id ? null : { id }),
  rest: () => taps.push({ id: newId(), kind: "rest" }),
  drop: () => (taps = taps.slice(1)),
  dropAll: () => (taps = []),
  undo() {
    if (chosen || digits || higher) [chosen, digits, higher] = [null, "", false];
    else if (taps.length && !isOnItsWay(taps.at(-1))) taps.pop();
    else taps.push({ id: newId(), kind: "undo" });
  },
};

function button(press, value, words, more = {}) {
  return element("button", { type: "button", class: "quiet", "data-press": press, value, ...more }, String(words));
}

function keys({ least, most }) {
  if (most - least < MOST_KEYS) return Array.from({ length: most - least + 1 }, (_, index) => button("key", least + index, least + index));
  if (least === 0 && !higher) return [...keys({ least, most: BOOK_KEYS - 1 }), button("higher", "", `${BOOK_KEYS}+`)];
  const pad = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) => button("digit", digit, digit));
  return [...pad, button("enter", "", `Enter ${digits}`.trim(), { class: "long" })];
}

function chips(typed) {
  const pressed = (is) => ({ "aria-pressed": String(is) });
  const taken = typed.map(({ wanted, number, said }, index) =>
    button("taken", index + 1, number, { "aria-label": `Correct ${wanted.text}: ${said || number}`, ...pressed(chosen?.place === index + 1) }),
  );
  const waiting = taps
    .filter((tap) => tap.kind === "number")
    .map(({ id, number, refused }) => button("waiting", id, number, { class: refused ? "quiet refused" : "quiet unsent", ...pressed(chosen?.id === id) }));
  return [...taken, ...waiting];
}

function draw() {
  if (!tray()) return;
  const { wanted, typed } = state();
  const [first] = taps;
  if (first?.refused && first.refused !== NOT_NEEDED && first.kind === "number" && wanted) chosen ??= { id: first.id };
  const correcting = typed[chosen?.place - 1]?.wanted;
  const die = correcting ?? wanted;
  const said = typed.findLast((each) => each.said);
  const fromBook = typed.some((each) => each.wanted.least === 0); // no die has a face of 0
  const [hint, heading] = fromBook ? ["Tap a number to correct it.", "Entered"] : ["Tap a die to correct it.", "Rolled"];
  const prompt = correcting ? [element("b", {}, `Correct: ${correcting.text}`)] : wanted ? [element("b", {}, wanted.text), ` ${wanted.needs}`] : [hint];
  const ways = [button("drop", "", "Drop that tap"), taps.length > 1 && button("dropAll", "", "Drop all unsent")];
  const fresh = element(
    "div",
    {},
    element("p", { class: die ? "prompt" : "small", role: "status" }, prompt),
    element("p", { class: "so-far" }, element("span", {}, wanted ? "So far" : heading), element("span", { class: "dice" }, chips(typed))),
    wanted && element("p", { class: "small last" }, said ? `Last: ${said.said}` : "\u00a0"),
    die && element("p", { class: "keys", "data-keys": Math.min(die.most - die.least + 1, MOST_KEYS + 1) }, keys(die)),
    first?.refused && element("div", { class: "fault", role: "alert" }, element("p", {}, first.refused), element("p", { class: "buttons" }, ways)),
    die && element("div", { class: "buttons" }, button("undo", "", chosen?.place ? "Leave it" : "Undo"), wanted?.least > 0 && button("rest", "", "Roll the rest")),
  );
  const opening = wanted && !tray().querySelector("[data-press=key], [data-press=digit]");
  tray().hidden = !(wanted || typed.length || taps.length);
  morphChildren(tray(), fresh);
  if (!chosen) tray().querySelector(".dice").scrollLeft = 1e6;
  if (opening) tray().scrollIntoView({ block: "nearest" });
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches("#tray [data-press]")) return;
  presses[target.dataset.press](target.value);
  save();
  sendTaps();
  draw();
});

document.addEventListener("refreshed", draw);
draw();
sendTaps();
