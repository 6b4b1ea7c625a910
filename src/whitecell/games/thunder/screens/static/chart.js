// The map itself. Leaflet moves it by touch, mouse and keys, and all that it shows is painted on one canvas.
import { element } from "../elements.js";
import { Basemap } from "./basemap.js";
import { CRS, Plane, flat } from "./plane.js";

const MILE = 1609.344;

export class Chart {
  #canvas = element("canvas");
  #due = false;
  #wanted = null;

  // `paint` is given the plane once the land is on it, and `onRest` is called when the map has stopped moving.
  constructor(container, paint, onRest) {
    Object.assign(this, { paint, onRest, marked: null, sketch: null, realNames: false });
    container.append(this.#canvas);
    this.map = L.map(container, { crs: CRS, minZoom: 0.5, maxZoom: 15, zoomSnap: 0, zoomAnimation: false, doubleClickZoom: false, attributionControl: false, zoomControl: false });
    this.map.setView([25, 20], 1);
    L.control.zoom({ position: "topright" }).addTo(this.map);
    L.control.scale({ metric: false, maxWidth: 120 }).addTo(this.map);
    this.basemap = new Basemap(() => this.repaint());
    this.map.on("move zoom moveend", () => this.repaint());
    new ResizeObserver(() => this.#resized()).observe(container);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.repaint());
  }

  get hidden() {
    return !this.map.getContainer().clientWidth;
  }

  #resized() {
    if (this.hidden) return;
    this.map.invalidateSize({ animate: false });
    if (this.#wanted) this.fit(...this.#wanted);
    this.repaint();
  }

  // A map that is in another tab has no size, so it is fitted when it is next shown. `covered` is the height of its card.
  fit(bounds, maxZoom = 13, covered = 0) {
    this.#wanted = this.hidden ? [bounds, maxZoom, covered] : null;
    if (this.hidden) return;
    this.map.invalidateSize({ animate: false });
    this.map.fitBounds(bounds, { maxZoom, paddingTopLeft: [36, 36], paddingBottomRight: [36, 36 + covered], animate: false });
  }

  fitRound(lat, lon, miles) {
    this.fit(L.latLng(lat, lon).toBounds(2 * miles * MILE));
  }

  // Marks on both sides of the date line are fitted across it, if that is the shorter way.
  fitMarks(marks, maxZoom) {
    const [plain, turned] = [(lon) => lon, (lon) => (lon + 360) % 360].map((east) => L.latLngBounds(marks.map(({ lat, lon }) => [lat, east(lon)])));
    const width = (bounds) => bounds.getEast() - bounds.getWest();
    this.fit(width(turned) < width(plain) - 1 ? turned : plain, maxZoom);
  }

  repaint() {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => {
      this.#due = false;
      if (!this.hidden) this.#paintAll();
    });
  }

  #paintAll() {
    const pen = this.#canvas.getContext("2d");
    const plane = new Plane(this.map, pen);
    Object.assign(this.#canvas, { width: plane.width * devicePixelRatio, height: plane.height * devicePixelRatio });
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.basemap.paintLand(plane);
    this.basemap.paintGraticule(plane, this.map.getBounds());
    this.paint(plane);
    if (this.realNames) this.basemap.paintNames(plane);
    if (this.sketch) plane.stroke([this.sketch], "alert", 3);
    for (const [x, y] of this.marked ? plane.spots(flat(...this.marked)) : []) {
      Object.assign(pen, { strokeStyle: plane.colour("alert"), lineWidth: 3 });
      pen.stroke(new Path2D(`M${x - 14} ${y}h10m8 0h10M${x} ${y - 14}v10m0 8v10`));
    }
    clearTimeout(this.rest);
    this.rest = setTimeout(this.onRest, 120);
  }
}
