// Keeps the app for use with no signal, and passes each request for a page to the tab in which Python runs.
// The build puts CACHE and FILES above this. Each file has its size and its hash.
//
// Each version is fetched whole before it counts, so an app that has started needs no more signal.
// A new version waits until every tab of the old one is closed.

const HOME = new URL(self.registration.scope);
const PAGES = new URL("page/", HOME);
const OURS = `${CACHE.slice(0, CACHE.lastIndexOf(" "))} `;

async function fetchAndKeep(name) {
  const get = (cache) => fetch(new URL(name, HOME), { integrity: FILES[name].hash, cache });
  const response = await get("default").catch(() => get("reload")); // the browser's own copy serves if its hash is right
  if (!response.ok) throw new Error(`${name} could not be fetched`);
  await (await caches.open(CACHE)).put(new URL(name, HOME), response.clone());
  return response;
}

async function install() {
  const isUpdate = Boolean(self.registration.active);
  const names = Object.keys(FILES);
  const whole = names.reduce((sum, name) => sum + FILES[name].size, 0);
  const tabs = isUpdate ? [] : await clients.matchAll({ includeUncontrolled: true });
  let fetched = 0;
  await Promise.all(
    names.map(async (name) => {
      await fetchAndKeep(name);
      fetched += FILES[name].size;
      for (const tab of tabs) tab.postMessage({ progress: fetched / whole });
    }),
  );
}

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

async function respond(request) {
  const address = new URL(request.url);
  const name = address.pathname.slice(HOME.pathname.length).replace(/(^|\/)$/, "$1index.html");
  const inPages = address.pathname.startsWith(PAGES.pathname);
  if (inPages && request.destination === "document") return Response.redirect(`${HOME}#/${request.url.slice(PAGES.href.length)}`);
  const kept = await caches.match(new URL(name, HOME), { cacheName: CACHE });
  if (kept && request.method === "GET") return kept;
  if (name in FILES) return fetchAndKeep(name);
  return inPages ? fromPython(request, address) : fetch(request);
}

async function fromPython(request, address) {
  const form = request.method === "POST" ? [...(await request.formData().catch(() => []))] : [];
  const asked = {
    method: request.method,
    path: decodeURIComponent(address.pathname.slice(PAGES.pathname.length - 1)),
    values: [...address.searchParams, ...form.filter(([, value]) => typeof value === "string")],
    uploads: form.map(([, value]) => value).filter((value) => value.name),
    tag: request.headers.get("If-None-Match") ?? "",
    inPlace: request.headers.has("X-In-Place"),
    navigates: request.mode === "navigate",
  };
  // Any tab can answer, since they share their storage. The one that was last used comes first.
  const tabs = (await clients.matchAll()).filter(({ frameType }) => frameType === "top-level");
  const tab = tabs.find(({ focused }) => focused) ?? tabs.find(({ visibilityState }) => visibilityState === "visible") ?? tabs[0];
  if (!tab || isFromElsewhere(request)) return Response.error();
  const { port1, port2 } = new MessageChannel();
  tab.postMessage(asked, [port2]);
  const { status, headers, body } = await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  if (status === 303) return Response.redirect(new URL(headers.Location, HOME), status);
  return new Response([204, 304].includes(status) ? null : body, { status, headers });
}

function isFromElsewhere({ method, referrer }) {
  return method === "POST" && !referrer.startsWith(HOME.href);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.data === "claim" && event.waitUntil(clients.claim()));
self.addEventListener("fetch", (event) => event.request.url.startsWith(HOME.href) && event.respondWith(respond(event.request)));
