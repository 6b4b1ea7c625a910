// The map as a way to fill in a form: to start a game, to add to one, or to ask with no saved game.
import { ask } from "../question.js";
import { CloudFields } from "./cloud_fields.js";
import { HexMap } from "./hex_map.js";
import { boxRound, hexFrom, numberOf } from "./hexes.js";
import { fleetRows, lineEnds } from "./unit_fields.js";

const STANDARD_MAP = [42, 30];
const HELP = {
  brush: "Tap or drag to mark cloud. Two fingers move the map.",
  disc: "Set the radius, and tap the cloud's centre.",
  eraser: "Tap or drag to clear hexes. Two fingers move the map.",
};
const TOO_LARGE = "That cloud is too large to clear hex by hex. Change its shape in the fields below.";

export function startEditor(editor) {
  const form = document.getElementById(editor.dataset.form);
  const asks = form.id === "question";
  const { chart } = editor.querySelector(".hex-map").dataset;
  const battle = chart ? JSON.parse(chart) : { clouds: [], units: [] }; // which is drawn, but cannot be edited here
  const [clouds, pieces] = [new CloudFields(form), asks ? lineEnds(form) : fleetRows(form, battle.units)];
  const [undoButton, radius] = [editor.querySelector("[data-undo]"), editor.querySelector("[data-radius]")];
  const undos = [];
  let tool = "units";
  let [edited, answered] = [false, false]; // since the page was loaded
  let stroke = null; // the last hex of the stroke in hand, and whether that stroke has changed anything

  const lastHex = () => hexFrom(battle.last ?? form.elements.last_hex?.value) ?? boxRound([STANDARD_MAP, ...pieces.units().map((unit) => hexFrom(unit.hex))])[1];

  // An answer is shown only beside the fields that it is for.
  function answeredLine() {
    const { asked, line } = document.getElementById("line").dataset;
    const filled = (pairs) => JSON.stringify(pairs.filter(([, value]) => value !== ""));
    const current = answered ? filled(JSON.parse(asked)) === filled([...new FormData(form)]) : !edited;
    document.body.classList.toggle("out-of-date", !current);
    return current ? JSON.parse(line) : null;
  }

  function draw(help = HELP[tool] ?? pieces.help()) {
    map.show({ last: numberOf(lastHex()), clouds: [...battle.clouds, ...clouds.all()], units: [...battle.units, ...pieces.units()], line: asks ? answeredLine() : null });
    editor.querySelector(".tool-help p").textContent = help;
    editor.querySelectorAll("[data-tool]").forEach((button) => button.setAttribute("aria-pressed", String(button.dataset.tool === tool)));
    radius.hidden = tool !== "disc";
    undoButton.disabled = !undos.length;
  }

  function changed() {
    edited = true;
    draw();
    if (asks) ask(null, { atLast: true });
  }

  const user = {
    isPainting: () => tool === "brush" || tool === "eraser",
    tap(hex, unit) {
      const before = clouds.all();
      if (tool === "disc") clouds.addDisc(hex, Math.max(parseInt(radius.querySelector("input").value, 10) || 0, 0));
      const undo = tool === "disc" ? () => clouds.restore(before) : pieces.tap(hex, unit);
      if (undo) undos.push(undo);
      changed();
    },
    stroke(hex, isFirst) {
      if (isFirst || !stroke) stroke = {};
      if (stroke.hex === String(hex)) return;
      stroke.hex = String(hex);
      const before = clouds.all();
      if (tool === "brush") clouds.brush(hex);
      else if (!clouds.erase(hex, lastHex())) return draw(TOO_LARGE);
      if (JSON.stringify(before) === JSON.stringify(clouds.all())) return;
      if (!stroke.changed) undos.push(() => clouds.restore(before));
      stroke.changed = true;
      changed();
    },
  };
  const remembered = asks && performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  const map = new HexMap(editor.querySelector(".hex-map"), user, { remembered });

  editor.querySelector(".tools").addEventListener("click", ({ target }) => {
    tool = target.dataset.tool ?? tool;
    if (target !== undoButton) return draw();
    undos.pop()();
    changed();
  });
  form.addEventListener("input", () => {
    edited = true;
    draw();
    map.fitIfUntouched();
  });
  document.addEventListener("refreshed", () => {
    answered = true;
    draw();
  });
  draw();
}
