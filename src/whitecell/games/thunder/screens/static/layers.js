// What is drawn over the land and under the symbols. Tints of one colour are filled together, so that they never stack.
import { flat, shapeOf } from "./plane.js";

const ring = (points) => shapeOf(points, true);
const zone = (each) => ({ ...each, at: flat(...each.at), ring: ring(each.ring) });
const colourOf = ({ colour }) => `side${colour % 4}`;

export function groundLayers({ routes, areas, targets, ranges, weather, islands, invented }) {
  return { invented, islands: islands.map(ring), routes: routes.map((each) => shapeOf(each)), areas: areas.map(zone), targets: targets.map(zone), ranges: ranges.map(zone), weather: weather.map(zone) };
}

export function skyLayers({ night, satellites }) {
  return { night: ring(night), satellites: satellites.map((each) => ({ ...each, at: flat(...each.at), tracks: each.tracks.map((line) => shapeOf(line)), swath: each.swath.map(ring) })) };
}

// `on` are the names of those that are turned on. The result paints their labels, which go over the symbols' own.
export function paintLayers(plane, ground, sky, { on, team, satellite, truth }) {
  const ofTheTeam = (each) => !team || each.team === team;
  const crafts = (sky?.satellites ?? []).filter((each) => (satellite ? each.name === satellite : ofTheTeam(each)));
  const labels = [];
  const paintZone = (each, colour, width, dashes) => {
    if ((each.ring.right - each.ring.left) * plane.scale < 14) return false;
    plane.stroke([each.ring], colour, width, dashes);
    labels.push([each.name, [each.at[0], each.ring.top], { colour }]);
    return true;
  };
  plane.fill(ground.islands, "land");
  if (on.has("night") && sky) plane.fill([sky.night], "night", 0.28);
  if (on.has("swaths")) {
    const colours = new Set(crafts.map(colourOf));
    plane.fill(crafts.flatMap(({ swath }) => swath), colours.size === 1 ? [...colours][0] : "side3", 0.2);
  }
  for (const each of on.has("weather") ? ground.weather : []) {
    plane.fill([each.ring], "cloud", 0.14 * each.cloud);
    labels.push([each.name, [each.at[0], each.ring.bottom], { font: "italic 600 13px" }]);
  }
  for (const each of on.has("tracks") || on.has("swaths") ? crafts : []) {
    if (on.has("tracks")) plane.stroke(each.tracks, colourOf(each), 1.5);
    const onTrack = each.tracks.flatMap(({ points }) => points).filter((point) => plane.spots(point, -30).length);
    const here = plane.spots(each.at, 0).length;
    if (here || onTrack.length) labels.push([here ? `● ${each.name}` : each.name, here ? each.at : onTrack[0], { colour: colourOf(each), gap: 1 }]);
  }
  for (const each of on.has("ranges") ? ground.ranges.filter(ofTheTeam) : []) paintZone(each, colourOf(each), 1.5, [2, 4]);
  for (const each of ground.areas) {
    // An invented place has no other name on the map, so it is named however small it is drawn.
    if (!paintZone(each, "place", 1, [6, 4]) && ground.invented) {
      plane.stroke([each.ring], "place", 2);
      for (const spot of plane.spots(each.at, 0)) plane.keepClear(spot, 6);
      labels.push([each.name, each.at, { colour: "place", gaps: [9, 20, 34], font: "600 12px" }]);
    }
  }
  for (const each of ground.targets.filter(ofTheTeam)) paintZone(each, "alert", 1.5);
  if (on.has("routes") && truth) plane.stroke(ground.routes, "ink", 1.5, [5, 4]);
  return () => labels.forEach(([text, at, style]) => plane.spots(at, 0).forEach((spot) => plane.label(text, spot, style)));
}
