// Running Python in a worker, so that long work freezes nothing and can be cancelled.

const SLOW_MS = 1500;
const IDLE_MS = 3000;
const CANCELLED = "That was cancelled.";

export class Python {
  #hooks;
  #worker = null;
  #ready = false;
  #waiting = new Map(); // by number: each request that has not been answered, and what to do with its answer
  #count = 0;
  #slow = 0;

  constructor(hooks) {
    this.#hooks = hooks;
  }

  get busy() {
    return this.#waiting.size > 0;
  }

  start() {
    this.#ready = false;
    this.#hooks.onLoading(true);
    this.#worker = newWorker();
    this.#worker.onmessage = ({ data }) => this.#heard(data);
    this.#worker.onerror = (error) => this.#hooks.onFailure(error);
    this.#worker.postMessage({ start: true });
    for (const [number, { request }] of this.#waiting) this.#worker.postMessage({ number, request });
  }

  answer(request) {
    return new Promise((resolve) => {
      const number = ++this.#count;
      this.#waiting.set(number, { request, resolve });
      this.#worker?.postMessage({ number, request });
      if (this.#waiting.size === 1) this.#watch();
    });
  }

  // A change is stored whole or not at all, so stopping the worker at any moment leaves every game whole.
  cancel(words = CANCELLED) {
    const [number, { request, resolve } = {}] = this.#waiting.entries().next().value ?? [];
    this.#worker.terminate();
    this.#waiting.delete(number);
    resolve?.(noAnswer(request, words));
    this.start();
    this.#watch();
  }

  #heard({ ready, compiled, failed, crashed, number, answer, stored }) {
    if (failed) return this.#hooks.onFailure(new Error(failed));
    if (crashed) return this.cancel(crashed);
    if (ready) {
      this.#ready = true;
      this.#hooks.onLoading(false);
      if (!compiled) setTimeout(precompile, IDLE_MS);
    } else {
      this.#waiting.get(number)?.resolve(answer);
      this.#waiting.delete(number);
      if (stored) this.#hooks.onStored();
    }
    this.#watch();
  }

  #watch() {
    clearTimeout(this.#slow);
    this.#hooks.onSlow(false);
    if (this.busy && this.#ready) this.#slow = setTimeout(() => this.#hooks.onSlow(true), SLOW_MS);
  }
}

function newWorker() {
  return new Worker(new URL("worker.js", import.meta.url), { type: "module" });
}

function precompile() {
  navigator.locks.request("whitecell-compiling", { ifAvailable: true }, async (lock) => {
    if (!lock) return;
    const worker = newWorker();
    worker.postMessage({ precompile: true });
    await new Promise((resolve) => (worker.onmessage = worker.onerror = resolve));
    worker.terminate();
  });
}

function noAnswer({ inPlace }, words) {
  if (inPlace) return { status: 503, headers: { "Content-Type": "application/json" }, body: JSON.stringify({ text: words }) };
  const root = new URL("page/", import.meta.url).pathname;
  const head = `<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="${root}static/table.css">`;
  const top = `<header><a class="brand" href="${root}">Whitecell</a></header>`; // the app's bars cover this much of a page
  const body = `<!doctype html><title>Whitecell</title>${head}${top}<main><h1>${words}</h1><p><a href="${root}">Go to the home page</a></main>`;
  return { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" }, body };
}
