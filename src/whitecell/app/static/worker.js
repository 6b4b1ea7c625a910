// The worker in which Python runs. It answers one request at a time, and stores any change before it answers.
import { CACHE, LATE_GAMES } from "./build.js";
import { loadPyodide } from "./runtime/pyodide/pyodide.mjs";
import { initWasm, Resvg } from "./runtime/resvg-wasm/index.mjs";
import { Storage } from "./storage.js";

const GAMES = "/games";
const UNPACKED = "/app/unpacked";
const TEMPLATES = `${UNPACKED}/compiled_templates`;
const LIBRARIES = "/app/libraries.zip";
const ARCHIVES = ["runtime/pyodide/python_stdlib.zip", "libraries.zip", "whitecell.zip"];
const LATE = ["late.zip", "runtime/resvg-wasm/index_bg.wasm"];
const addressOf = (name) => new URL(name, import.meta.url).href;

class Unready extends Error {}

let pyodide, bridge, storage, late;
let queue = Promise.resolve();

async function bytesOf(name) {
  const response = await fetch(addressOf(name));
  if (!response.ok) throw new Error(`${name} could not be loaded.`);
  return new Uint8Array(await response.arrayBuffer());
}

// True if the code has been compiled, at an earlier start.
async function load() {
  const compiled = Boolean(await caches.match(addressOf(`compiled/${ARCHIVES.at(-1)}`), { cacheName: CACHE }));
  const [stdlib, ...others] = ARCHIVES.map((name) => (compiled ? `compiled/${name}` : name));
  const env = { TZ: Intl.DateTimeFormat().resolvedOptions().timeZone, PYTHONDONTWRITEBYTECODE: "1" };
  const loaded = await Promise.all([loadPyodide({ stdLibURL: addressOf(stdlib), env }), ...others.map(bytesOf)]);
  const [runtime, libraries, own] = loaded;
  pyodide = runtime;
  for (const folder of [TEMPLATES, GAMES]) pyodide.FS.mkdirTree(folder);
  pyodide.FS.writeFile(LIBRARIES, libraries, { canOwn: true });
  pyodide.FS.writeFile(`${UNPACKED}.zip`, own, { canOwn: true });
  pyodide.runPython(`
    import sys, zipfile
    zipfile.ZipFile("${UNPACKED}.zip").extractall("${UNPACKED}")
    sys.path[:0] = ["${UNPACKED}", "${LIBRARIES}"]
  `);
  pyodide.pyimport("whitecell.pages.drawing").keep_compiled_templates_in(TEMPLATES);
  return compiled;
}

// The largest data, such as the campaign's places and maps, is loaded after everything else.
function loadLate() {
  late ??= Promise.all(LATE.map(bytesOf)).then(async ([data, resvg]) => {
    pyodide.unpackArchive(data, "zip", { extractDir: UNPACKED });
    await initWasm(resvg);
    pyodide.pyimport("whitecell.app.resvg_stand_in").install(drawPng);
  });
  return late.catch(() => {
    late = null;
    throw new Unready("Whitecell has not finished downloading. Try again when you have a signal.");
  });
}

function drawPng(svg, fontFiles) {
  const drawing = new Resvg(svg, { font: { fontBuffers: [...fontFiles].map((path) => pyodide.FS.readFile(path)) } });
  const picture = drawing.render();
  const png = picture.asPng();
  for (const each of [picture, drawing]) each.free();
  return png;
}

async function start() {
  const compiled = await load();
  bridge = pyodide.pyimport("whitecell.app.bridge").Bridge(GAMES, new URL("page/", import.meta.url).pathname);
  storage = new Storage(pyodide.FS, GAMES);
  postMessage({ ready: true, compiled });
}

async function precompile() {
  await load();
  await loadLate();
  const precompiling = pyodide.pyimport("whitecell.app.precompiling");
  precompiling.use_everything();
  const stdlib = pyodide.runPython("next(each for each in sys.path if each.startswith('/lib') and each.endswith('.zip'))");
  const jobs = [[stdlib], [LIBRARIES], [`${UNPACKED}.zip`, UNPACKED, TEMPLATES]];
  const cache = await caches.open(CACHE);
  for (const [place, job] of jobs.entries()) {
    precompiling.add_compiled(...job);
    await cache.put(addressOf(`compiled/${ARCHIVES[place]}`), new Response(pyodide.FS.readFile(job[0])));
  }
  postMessage({ done: true });
}

function taken(answer) {
  const [status, headers, body] = answer.toJs();
  answer.destroy();
  return { status, headers: JSON.parse(headers), body };
}

// The lock keeps two tabs from working on the games at once.
async function answer(number, { uploads, ...request }) {
  const parts = request.path.split("/");
  const mayBeOfAnyGame = ["seat", "games", "check"].includes(parts[1]);
  if (mayBeOfAnyGame || LATE_GAMES.some((game) => parts.includes(game))) await loadLate();
  const asked = JSON.stringify({ ...request, files: uploads.map(({ name }) => name) });
  const files = await Promise.all(uploads.map(async (file) => new Uint8Array(await file.arrayBuffer())));
  await navigator.locks.request("whitecell-games", async () => {
    // A browser that refuses storage can still answer questions.
    const unreadable = await storage.read().then((changed) => changed && bridge.forget(), (error) => error);
    const answer = taken(bridge.answer(asked, pyodide.toPy(files)));
    const matters = mayBeOfAnyGame || request.method === "POST";
    try {
      if (unreadable && matters) throw unreadable;
      postMessage({ number, answer, stored: matters && (await storage.write()) });
    } catch (error) {
      storage.undo();
      bridge.forget();
      postMessage({ number, answer: taken(bridge.unsaved(asked, error?.name ?? "")) });
    }
  });
}

function report(kind, error) {
  console.error(error);
  const isExplained = kind === "failed" || error instanceof Unready;
  postMessage({ [kind]: (isExplained && error.message) || "Whitecell met a fault of its own. Nothing was changed." });
  return new Promise(() => {}); // nothing more is done by this worker
}

onmessage = ({ data }) => {
  if (data.request) queue = queue.then(() => answer(data.number, data.request).catch((error) => report("crashed", error)));
  else queue = (data.precompile ? precompile() : start()).catch((error) => report("failed", error));
};
