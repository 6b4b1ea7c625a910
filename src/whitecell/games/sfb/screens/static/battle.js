// The map in play. Tap a ship, and then a hex to move it or an enemy for the line of fire.
import { element } from "../elements.js";
import { inTurn, reachAtLast, send } from "../page.js";
import { HexMap } from "./hex_map.js";
import { numberOf } from "./hexes.js";

const byId = (id) => document.getElementById(id);
const chart = () => JSON.parse(byId("map").dataset.chart);
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

let map = null;
let chosen = null; // the name of the unit that was tapped first
let passedOver = null; // the one that was chosen before it, which may have been meant to join it
let aim = null; // a line of fire: its firer and target, and then the host's answer as `html` and `card`
let unsent = []; // moves that the host has not yet answered
let notices = []; // moves that did not simply happen, each with its `text` and perhaps a way to `insist`

// Each unit stands where it was last sent.
function units() {
  return chart().units.map((unit) => {
    const move = unsent.findLast(({ name }) => name === unit.name);
    return { ...unit, ...(move && { hex: move.hex, unsent: true, due: false }), chosen: unit.name === (chosen ?? aim?.firer) };
  });
}

function unitNamed(name) {
  return units().find((unit) => unit.name === name);
}

function tap(hex) {
  const [number, first] = [numberOf(hex), unitNamed(chosen)];
  const there = units().filter((unit) => unit.hex === number);
  const likeliest = there.find((unit) => unit.due && unit.movable) ?? there.find((unit) => unit.movable) ?? there[0];
  const enemy = there.find((unit) => unit.side !== first?.side);
  if (!first) choose(likeliest?.name);
  else if (first.hex === number) choose(null);
  else if (first.movable && (first.seeking || !there.length)) move(first, number);
  else if (enemy || !there.length) aimAt(first.name, enemy?.name ?? number);
  else choose(likeliest.name, first.name);
}

function choose(name, before = null) {
  [chosen, passedOver, aim] = [name, before, null];
  draw();
  byId("map-card").scrollTop = 0;
}

async function move(unit, hex, more = {}) {
  const made = { name: unit.name, hex };
  const side = document.querySelector("[data-shared]") && { as: unit.side };
  unsent.push(made);
  notices = notices.filter(({ name }) => name !== unit.name);
  choose(null);
  const fault = await send("event", { name: "move", "fields.moves.0.name": unit.name, "fields.moves.0.hex": hex, ...side, ...more });
  unsent = unsent.filter((each) => each !== made);
  if (fault) {
    const sure = fault.html && parsed(fault.html).querySelector("button[name=sure]");
    notices.push({ ...made, text: `${unit.name} has not moved. ${fault.text}`, insist: sure && (() => move(unit, hex, { sure: sure.value })) });
  } else if (chart().units.some((each) => each.name === unit.name && each.hex !== hex)) {
    notices.push({ ...made, text: `${unit.name}'s move to ${hex} was taken. The map will show it after the referee's next report.` });
  }
  draw();
}

function aimAt(firer, target) {
  [chosen, passedOver, aim] = [null, null, { firer, target }];
  draw();
  askForLine();
}

// It waits its turn behind any moves, so that the answer is for the ships as they are shown.
function askForLine() {
  const asked = aim;
  inTurn(async () => {
    if (aim !== asked) return;
    const ends = new URLSearchParams({ firer: asked.firer, target: asked.target });
    const { text } = await reachAtLast(`${document.querySelector("main").dataset.seat}line?${ends}`);
    if (text !== asked.html) Object.assign(asked, { html: text, card: parsed(text).querySelector("[data-line]") ?? element("p", {}, "The host could not give that line.") });
    draw();
  });
}

function button(words, act) {
  const made = element("button", { type: "button", class: "quiet" }, words);
  made.addEventListener("click", act);
  return made;
}

// What else a tap could have meant, where units share a hex or one may join another.
function* choices() {
  const [first, end] = aim ? [unitNamed(aim.firer), unitNamed(aim.target)] : [unitNamed(chosen), unitNamed(chosen)];
  if (!(first && end)) return;
  const mover = aim ? first : unitNamed(passedOver);
  if (mover?.movable && mover.hex !== end.hex) yield button(`Move ${mover.name} to ${end.hex}`, () => move(mover, end.hex));
  for (const other of units().filter((unit) => unit.hex === end.hex && ![first.name, end.name].includes(unit.name))) {
    if (!aim) yield button(`Choose ${other.name}`, () => choose(other.name));
    if (other.side !== first.side && !first.seeking) yield button(`Aim at ${other.name}`, () => aimAt(first.name, other.name));
  }
}

function noticeOf(notice) {
  const close = () => {
    notices = notices.filter((each) => each !== notice);
    draw();
  };
  const ways = [notice.insist && button("Move it anyway", notice.insist), button("Close", close)];
  return element("div", { class: "fault floating", role: "alert" }, element("p", {}, notice.text), element("p", { class: "buttons" }, ways));
}

function draw() {
  if (!byId("map").firstChild) map = new HexMap(byId("map"), { tap }, { remembered: true });
  if (!unitNamed(chosen)) chosen = null;
  map.show({ ...chart(), units: units(), line: JSON.parse(aim?.card?.dataset.line ?? "null") });
  const line = aim && (aim.card ?? element("p", {}, `${aim.firer} to ${aim.target}: counting…`));
  byId("map-said").replaceChildren(...notices.slice(0, 1).map(noticeOf), ...(line ? [line] : []));
  byId("map-choices").replaceChildren(...choices());
  byId("map-news").hidden = Boolean(chosen || aim);
  for (const card of document.querySelectorAll(".unit-card")) card.hidden = card.dataset.unit !== chosen;
}

function leaveRoomForNotices() {
  document.documentElement.style.setProperty("--notices", `${byId("notices")?.offsetHeight ?? 0}px`);
}

export function startBattle() {
  let seen = "";
  const redraw = () => {
    if (!byId("battle")) return;
    leaveRoomForNotices();
    const now = byId("map").dataset.chart + byId("map-news").textContent + document.querySelector("main").dataset.step;
    if (aim && now !== seen) aimAt(aim.firer, aim.target);
    seen = now;
    draw();
  };
  document.addEventListener("refreshed", redraw);
  addEventListener("resize", leaveRoomForNotices);
  // Whatever is sent, its news takes the card's place.
  document.addEventListener("taken", () => byId("battle") && choose(null));
  redraw();
}
