// Lists that this browser keeps. If its store is full or refused, the user is told when forces are not kept.
// The other lists, such as the recent games, are only conveniences.
import { showLooseFault } from "./faults.js";

export function stored(name, store = "localStorage") {
  try {
    return JSON.parse(window[store].getItem(`whitecell.${name}`)) ?? [];
  } catch {
    return [];
  }
}

export function keep(name, items, store = "localStorage") {
  try {
    window[store].setItem(`whitecell.${name}`, JSON.stringify(items));
  } catch {
    if (name.startsWith("forces")) showLooseFault({ text: "This browser would not keep the forces. Its storage is full or turned off." });
  }
}
