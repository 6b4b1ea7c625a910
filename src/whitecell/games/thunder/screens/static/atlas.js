// The map's controls, what it fetches, and what a tap on it does.
import { element } from "../elements.js";
import { reach } from "../page.js";
import { Card } from "./card.js";
import { Chart } from "./chart.js";
import { groundLayers, paintLayers, skyLayers } from "./layers.js";
import { Marks, marksOf } from "./marks.js";
import { positionText } from "./plane.js";

const MOST_LISTED = 40;
const MOST_IN_A_CARD = 8;
const atlas = document.getElementById("atlas");
const [controls, prompt, slider] = [".search", ".prompt", "[type=range]"].map((selector) => atlas.querySelector(selector));
const forUmpire = Boolean(controls.whose);

let ground = null;
let sky = null;
let shown = [];
let version = null;
let picking = null;
let fetching = false;
let passName = "";
let placed = false; // whether the map has been opened on anything yet

const chart = new Chart(atlas.querySelector(".map"), paint, listWhatIsInView);
const isTaken = (name) => ground.objects.some(({ label }) => label.toLowerCase() === name.trim().toLowerCase());
const card = new Card(atlas.querySelector(".map-card"), chart, addressOf, isTaken);

function addressOf(page, values) {
  const seat = new URL(atlas.dataset.pages, location.href);
  const address = new URL(page + seat.search, seat);
  for (const [name, value] of Object.entries(values)) address.searchParams.set(name, value);
  return address;
}

function settings() {
  const [, what, team] = (controls.whose?.value ?? "picture").match(/(\w+) ?(.*)/);
  return { on: new Set(new FormData(controls).getAll("layer")), truth: what !== "picture", seen: what !== "truth", team, satellite: controls.satellite.value };
}

// One fetch at a time. If the timeline has moved meanwhile, another follows.
async function load() {
  if (fetching) return;
  const hours = Number(slider.value).toFixed(4);
  const key = `${atlas.dataset.version} ${hours}`;
  const wantsSky = ["tracks", "swaths", "night"].some((name) => settings().on.has(name));
  const page = ground?.key !== key ? "ground.json" : wantsSky && sky?.key !== key ? "sky.json" : null;
  if (!page) return;
  fetching = true;
  const reached = await reach(addressOf(page, { hours }));
  fetching = false;
  if (!reached?.response.ok) return void setTimeout(load, 3000);
  const data = JSON.parse(reached.text);
  if (page === "sky.json") takeSky({ key, ...skyLayers(data) });
  else takeGround({ key, time: data.time, passes: data.passes, ...groundLayers(data), ...marksOf(data, forUmpire) }, data);
  load();
}

function takeGround(fresh, { areas, targets, invented }) {
  ground = fresh;
  chart.realNames = !invented;
  atlas.querySelector("output").textContent = passName || ground.time;
  atlas.querySelector("[data-time=pass]")?.toggleAttribute("hidden", !ground.passes.length);
  chooseMarks();
  // Invented places are a small world of their own, and the map opens close enough to name them all.
  const zones = [...areas, ...targets].flatMap(({ at, ring }) => (invented ? [at] : ring).map(([lat, lon]) => ({ lat, lon })));
  const known = [...shown.flatMap(({ all }) => all), ...zones];
  if (!placed && known.length) chart.fitMarks(known, 9);
  placed = true;
}

function takeSky(fresh) {
  sky = fresh;
  const [chosen, names] = [controls.satellite.value, [...new Set(sky.satellites.map(({ name }) => name))]];
  controls.satellite.replaceChildren(new Option("All", ""), ...names.map((name) => new Option(name, name, false, name === chosen)));
  chart.repaint();
}

function chooseMarks() {
  const { truth, seen, team } = settings();
  const sightings = ground.sightings.filter((each) => seen && (!team || each.team === team));
  shown = [new Marks(sightings, truth), new Marks(truth ? ground.objects : [])];
  chart.repaint();
}

function paint(plane) {
  if (!ground) return;
  const paintLabels = paintLayers(plane, ground, sky, settings());
  for (const marks of shown) marks.paint(plane);
  if (ground.invented) paintLabels(); // its places come first, since they have no other names
  for (const marks of shown.toReversed()) marks.paintLabels(plane);
  if (!ground.invented) paintLabels();
  if (chart.basemap.loaded) chart.map.getContainer().dataset.drawn = ground.time;
}

function choicesOf(marks) {
  return marks.slice(0, MOST_LISTED).map(({ card: opens, words, lat, lon }) => {
    const button = element("button", { type: "button" }, words, " ", element("small", {}, positionText({ lat, lng: lon })));
    Object.assign(button.dataset, opens);
    return element("li", {}, button);
  });
}

function listWhatIsInView() {
  const [marks, list] = [shown.flatMap(({ inView }) => inView), atlas.querySelector(".in-view")];
  list.querySelector("summary small").textContent = marks.length > MOST_LISTED ? `${marks.length}, of which the first ${MOST_LISTED} are listed` : marks.length;
  const items = choicesOf(marks);
  if (items.map((item) => item.textContent).join("") !== list.querySelector("ul").textContent) list.querySelector("ul").replaceChildren(...items);
}

function tapped({ latlng, containerPoint }) {
  if (picking) return endPicking(positionText(latlng));
  if (card.drawsRoute) return card.addLeg(latlng);
  const [nearest] = shown.flatMap((marks) => marks.near(containerPoint)).sort((one, other) => one.away - other.away);
  if (!nearest) return card.open({ card: "spot", at: positionText(latlng) });
  const { marks } = nearest;
  if (marks.length === 1) return card.open(marks[0].card);
  const zoom = chart.map.getZoom();
  chart.fitMarks(marks, Math.max(zoom, 12));
  if (marks.length <= MOST_IN_A_CARD || chart.map.getZoom() <= zoom) card.show(element("h2", {}, `${marks.length} here`), element("ul", { class: "choices" }, choicesOf(marks)));
}

// On a narrow screen the map is a tab of its own.
function bringUpTheMap() {
  if (chart.hidden) location.hash = atlas.closest(".tab").id;
  atlas.scrollIntoView({ block: "nearest" });
}

function startPicking(button) {
  picking = { button, tab: button.closest(".tab").id };
  card.close();
  prompt.firstElementChild.textContent = `Tap ${button.dataset.insteadOf ? `where ${button.dataset.insteadOf} is` : "the place"}.`;
  prompt.hidden = false;
  bringUpTheMap();
}

function endPicking(position) {
  const { button, tab } = picking;
  const [field, old] = [button.form.elements[button.dataset.pick], button.dataset.picked ?? button.dataset.insteadOf];
  if (position) {
    const words = new RegExp(`(?<![\\p{L}\\p{N}])${old.replace(/[$()*+.?[\\\]^{|}/]/g, "\\$&")}(?![\\p{L}\\p{N}])`, "gu");
    field.value = old ? field.value.replace(words, position) : position;
    if (old) button.dataset.picked = position;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  [picking, prompt.hidden] = [null, true];
  location.hash = tab;
  field.scrollIntoView({ block: "center" });
}

function setTime(hours, name = "") {
  slider.max = Math.max(slider.max, hours);
  [slider.value, passName] = [hours, name];
  atlas.querySelector("output").textContent = name || ground.time;
  load();
}

chart.map.on("click", tapped);
chart.map.on("keypress", ({ originalEvent: { key, target } }) => {
  if (key === "Enter" && target === chart.map.getContainer()) tapped({ latlng: chart.map.getCenter(), containerPoint: chart.map.getSize().divideBy(2) });
});
prompt.querySelector("button").addEventListener("click", () => endPicking(null));
slider.addEventListener("input", () => setTime(Math.round(slider.value)));
slider.addEventListener("keydown", (event) => {
  const hours = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
  if (!hours) return;
  event.preventDefault();
  setTime(Math.round(slider.value) + hours);
});
controls.addEventListener("change", () => {
  if (ground) chooseMarks();
  load();
});
controls.addEventListener("submit", (event) => {
  event.preventDefault();
  card.open({ card: "found", words: controls.words.value });
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".layers")) controls.querySelector(".layers").open = false;
  const button = target.closest("button, a");
  const data = button?.dataset ?? {};
  if (data.pick) startPicking(button);
  if (data.show) {
    placed = true;
    bringUpTheMap();
    card.close();
    if (data.hours) setTime(Number(data.hours));
    chart.fitRound(...data.show.split(",").map(Number));
  }
  if (data.card) card.open({ ...data });
  if (data.time === "now") setTime(0);
  if (data.time === "pass") {
    const [name, hours] = ground.passes.find(([, hours]) => hours > Number(slider.value) + 0.001) ?? ground.passes[0];
    setTime(hours, name);
  }
  if ("saves" in data) button.href = addressOf(new URL(button.href).pathname, savedView(button.href));
});

// A picture is of the part that is in view, and a file for a mapping program is of the whole world.
function savedView(address) {
  const { team, truth } = settings();
  const miles = chart.map.distance(chart.map.getCenter(), chart.map.containerPointToLatLng([chart.map.getSize().x / 2, 0])) / 1609;
  const part = address.includes(".png") && miles < 2000 ? { centre: positionText(chart.map.getCenter()), radius: Math.max(5, Math.round(miles)) } : {};
  return { ...part, ...(team && !truth && { as: team }) };
}

function catchUp() {
  if (version === atlas.dataset.version) return;
  version = atlas.dataset.version;
  load();
}

document.addEventListener("refreshed", catchUp);
catchUp();
