// From the globe to the canvas. It is Mercator's projection, carried on almost to the poles, since we use no tiles.
// A shape is kept in the units of a world that is 1 wide, and is drawn again for each turn of the globe that is in view.

const POLE = 89.9;
const RADIANS = Math.PI / 180;

export const CRS = L.extend({}, L.CRS.EPSG3857, { projection: L.extend({}, L.Projection.SphericalMercator, { MAX_LATITUDE: POLE }) });

export function flat(lat, lon) {
  const up = Math.tan(Math.PI / 4 + (Math.max(-POLE, Math.min(POLE, lat)) * RADIANS) / 2);
  return [lon / 360 + 0.5, 0.5 - Math.log(up) / (2 * Math.PI)];
}

// Rings are all turned the same way, so that where they overlap they fill as one.
export function shapeOf(points, isRing = false) {
  const flats = points.map(([lat, lon]) => flat(lat, lon));
  const shape = { points: flats, left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  let area = 0;
  flats.forEach(([x, y], index) => {
    const [nextX, nextY] = flats[(index + 1) % flats.length];
    area += x * nextY - nextX * y;
    shape.left = Math.min(shape.left, x);
    shape.right = Math.max(shape.right, x);
    shape.top = Math.min(shape.top, y);
    shape.bottom = Math.max(shape.bottom, y);
  });
  if (isRing && area < 0) flats.reverse();
  return shape;
}

export function positionText({ lat, lng }) {
  const lon = L.Util.wrapNum(lng, [-180, 180], true);
  return `${Math.abs(lat).toFixed(3)}${lat < 0 ? "S" : "N"} ${Math.abs(lon).toFixed(3)}${lon < 0 ? "W" : "E"}`;
}

// The shortest way through these places, for the sketch of a route that has not yet been sent.
export function greatCircles(places) {
  const vector = ({ lat, lng }) => [Math.cos(lat * RADIANS) * Math.cos(lng * RADIANS), Math.cos(lat * RADIANS) * Math.sin(lng * RADIANS), Math.sin(lat * RADIANS)];
  const line = [[places[0].lat, places[0].lng]];
  for (let leg = 1; leg < places.length; leg++) {
    const [from, to] = [vector(places[leg - 1]), vector(places[leg])];
    for (let step = 1; step <= 64; step++) {
      const [x, y, z] = from.map((each, axis) => each + ((to[axis] - each) * step) / 64);
      const last = line.at(-1)[1];
      line.push([Math.atan2(z, Math.hypot(x, y)) / RADIANS, last + L.Util.wrapNum(Math.atan2(y, x) / RADIANS - last, [-180, 180])]);
    }
  }
  return line;
}

// The part of the world that is in view, and the means to draw on it.
export class Plane {
  #labels = [];

  constructor(map, pen) {
    const { x: width, y: height } = map.getSize();
    const [scale, centre] = [256 * 2 ** map.getZoom(), map.getCenter()];
    const [x, y] = flat(centre.lat, centre.lng);
    Object.assign(this, { pen, width, height, scale, zoom: map.getZoom(), left: x - width / 2 / scale, top: y - height / 2 / scale });
    Object.assign(this, { right: this.left + width / scale, bottom: this.top + height / scale });
    const style = getComputedStyle(map.getContainer());
    this.colour = (name) => style.getPropertyValue(`--${name}`);
  }

  // Where a point is on the canvas, once for each turn of the globe that shows it.
  spots([x, y], margin = 20) {
    const [found, down, edge] = [[], (y - this.top) * this.scale, margin / this.scale];
    if (down < -margin || down > this.height + margin) return found;
    for (let turn = Math.ceil(this.left - edge - x); x + turn <= this.right + edge; turn++) found.push([(x + turn - this.left) * this.scale, down]);
    return found;
  }

  #trace(shapes) {
    const { pen, scale } = this;
    pen.beginPath();
    for (const shape of shapes) {
      if (shape.bottom < this.top || shape.top > this.bottom) continue;
      for (let turn = Math.ceil(this.left - shape.right); shape.left + turn <= this.right; turn++) {
        shape.points.forEach(([x, y], index) => pen[index ? "lineTo" : "moveTo"]((x + turn - this.left) * scale, (y - this.top) * scale));
      }
    }
  }

  fill(shapes, colour, alpha = 1, rule = "nonzero") {
    this.#trace(shapes);
    Object.assign(this.pen, { fillStyle: this.colour(colour), globalAlpha: alpha });
    this.pen.fill(rule);
    this.pen.globalAlpha = 1;
  }

  stroke(shapes, colour, width = 1, dashes = []) {
    this.#trace(shapes);
    Object.assign(this.pen, { strokeStyle: this.colour(colour), lineWidth: width, lineJoin: "round" });
    // Dashes along a line that runs far off the canvas would take a long time.
    this.pen.setLineDash(shapes.some(({ left, right, top, bottom }) => Math.max(right - left, bottom - top) * this.scale > 20_000) ? [] : dashes);
    this.pen.stroke();
    this.pen.setLineDash([]);
  }

  keepClear([x, y], half) {
    this.#labels.push([x - half, y - half, x + half, y + half]);
  }

  // Beside its spot or, with no gap, across it. With `gaps`, it goes on any side, as close as it can.
  // It is left out, and the result is false, if there is no room.
  label(text, [x, y], { colour = "ink", gap = 0, gaps = [], font = "600 13px" } = {}) {
    const { pen } = this;
    pen.font = `${font} system-ui, sans-serif`;
    const width = pen.measureText(text).width;
    const centred = Math.max(0, Math.min(x - width / 2, this.width - width));
    const round = (away) => [[centred, y + away + 6], [centred, y - away - 6], [x + away, y], [x - away - width, y]];
    const usual = gap ? [[x + gap, y], [x - gap - width, y], [x - width / 2, y + gap + 8]] : [[x - width / 2, y]];
    const starts = gaps.length ? gaps.flatMap(round) : usual;
    const isFree = ([left, middle]) =>
      left >= 0 && left + width <= this.width && this.#labels.every(([west, north, east, south]) => left > east || left + width < west || middle - 8 > south || middle + 8 < north);
    const start = starts.find(isFree);
    if (!start) return false;
    this.#labels.push([start[0] - 3, start[1] - 8, start[0] + width + 3, start[1] + 8]);
    Object.assign(pen, { textBaseline: "middle", textAlign: "left", lineJoin: "round", lineWidth: 3, strokeStyle: this.colour("halo"), fillStyle: this.colour(colour) });
    pen.strokeText(text, ...start);
    pen.fillText(text, ...start);
    return true;
  }
}
