// The units in a form, for the map's editor. Each kind gives its `units`, takes a `tap`, and has a line of `help`.
// A tap that changes a field gives back the way to undo it.
import { addRow } from "../rows.js";
import { fieldOf } from "./cloud_fields.js";
import { hexFrom, numberOf } from "./hexes.js";

function setField(input, value) {
  const was = input.value;
  input.value = value;
  return () => (input.value = was);
}

function placed(units) {
  return units.filter((unit) => hexFrom(unit.hex)).map((unit) => ({ ...unit, hex: numberOf(hexFrom(unit.hex)) }));
}

// The two ends of a line of fire.
export function lineEnds(form) {
  const { firer, target } = form.elements;
  const awaitsTarget = () => firer.value && !target.value;
  return {
    units: () => placed([firer, target].map((end, colour) => ({ name: colour ? "Target" : "Firer", hex: end.value, colour }))),
    help: () => (awaitsTarget() ? "Now tap the target's hex." : "Tap the firer's hex, and then the target's."),
    tap(hex) {
      const undos = awaitsTarget() ? [setField(target, numberOf(hex))] : [setField(firer, numberOf(hex)), setField(target, "")];
      return () => undos.forEach((undo) => undo());
    },
  };
}

// The rows of new ships. `present` are the units that are already in the battle.
export function fleetRows(form, present) {
  const list = form.querySelector(".rows[data-name$=units]");
  const rows = () => [...list.querySelectorAll(":scope > .row")];
  const text = (row, name) => fieldOf(row, name).value.trim();
  const nameOf = (row) => text(row, "name") || `Ship ${rows().indexOf(row) + 1}`;
  const unplaced = () => rows().find((row) => !text(row, "hex"));
  let chosen = null;
  return {
    units() {
      const sides = [...new Set([...present.map((unit) => unit.side), ...rows().map((row) => text(row, "side"))].map((side) => side.toLowerCase()))];
      const colourOf = (row) => sides.indexOf(text(row, "side").toLowerCase());
      return placed(rows().map((row) => ({ row, name: nameOf(row), hex: text(row, "hex"), colour: colourOf(row), chosen: row === chosen })));
    },
    help() {
      const next = chosen ?? unplaced();
      return next ? `Tap the hex for ${nameOf(next)}.` : "Tap a hex to add a ship, or a new ship to move it. Give each its name, side and speed below.";
    },
    tap(hex, unit) {
      const [moving, there] = [chosen?.isConnected && chosen, unit?.row ? unit : this.units().find((each) => each.hex === numberOf(hex))];
      chosen = moving ? null : there?.row;
      if (chosen) return null;
      const row = moving || unplaced();
      if (row) return setField(fieldOf(row, "hex"), numberOf(hex));
      const added = addRow(list);
      const undo = setField(fieldOf(added, "hex"), numberOf(hex));
      return () => (text(added, "name") ? undo() : added.remove());
    },
  };
}
