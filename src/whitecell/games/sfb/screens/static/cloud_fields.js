// The clouds in a form's rows. The map keeps no copy: it is drawn from these fields, and its tools write in them.
import { addRow } from "../rows.js";
import { boxRound, hexFrom, hexesIn, numberOf, shapeOf } from "./hexes.js";

const MOST_LISTED = 6000; // more would not fit in a page's address
const BLANK = { centre: "", radius: "", corners: [], hexes: [], whole_map: false };

export function fieldOf(row, name) {
  return row.querySelector(`input[name$=".${name}"]`);
}

function read(row) {
  const text = (name) => fieldOf(row, name).value.trim();
  const list = (name) => text(name).split(/[\s,;+]+/).filter(Boolean);
  return { centre: text("centre"), radius: text("radius"), corners: list("corners"), hexes: list("hexes"), whole_map: fieldOf(row, "whole_map").checked };
}

function write(row, cloud) {
  for (const name of ["centre", "radius", "corners", "hexes"]) fieldOf(row, name).value = [cloud[name]].flat().join(" ");
  fieldOf(row, "whole_map").checked = cloud.whole_map;
}

function isOnlyAList(cloud) {
  return !(cloud.centre || cloud.radius || cloud.corners.length || cloud.whole_map);
}

export class CloudFields {
  constructor(form) {
    this.list = form.querySelector(".rows[data-name$=clouds]");
  }

  #rows() {
    return [...this.list.querySelectorAll(":scope > .row")];
  }

  all() {
    return this.#rows().map(read);
  }

  restore(clouds) {
    this.#rows().forEach((row) => row.remove());
    clouds.forEach((cloud) => write(addRow(this.list), cloud));
  }

  addDisc(hex, radius) {
    const blank = this.#rows().find((row) => isOnlyAList(read(row)) && !read(row).hexes.length);
    write(blank ?? addRow(this.list), { ...BLANK, centre: numberOf(hex), radius });
  }

  brush(hex) {
    if (this.all().some((cloud) => shapeOf(cloud).holds(hex))) return;
    const row = this.#rows().find((each) => isOnlyAList(read(each))) ?? addRow(this.list);
    write(row, { ...BLANK, hexes: [...read(row).hexes, numberOf(hex)] });
  }

  // A shape with a hole in it becomes a list of hexes. False, with nothing changed, if that list would be too long.
  erase(hex, last) {
    const left = new Map();
    for (const row of this.#rows().filter((each) => shapeOf(read(each)).holds(hex))) {
      const cloud = read(row);
      const { extent, holds } = shapeOf(cloud);
      const numbers = cloud.hexes.map((number) => (hexFrom(number) ? numberOf(hexFrom(number)) : number));
      if (!isOnlyAList(cloud)) {
        const [first, end] = boxRound(cloud.whole_map ? [[1, 1], last] : extent);
        if ((end[0] - first[0] + 1) * (end[1] - first[1] + 1) > MOST_LISTED) return false;
        numbers.push(...[...hexesIn([first, end])].filter(holds).map(numberOf));
      }
      left.set(row, [...new Set(numbers)].filter((number) => number !== numberOf(hex)));
    }
    for (const [row, hexes] of left) hexes.length ? write(row, { ...BLANK, hexes }) : row.remove();
    return true;
  }
}
