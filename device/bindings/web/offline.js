// The pages' service worker. It answers from the network while that works, and otherwise with its last copy.
const CACHE = "edgeuq-pages";
const PATIENCE_MS = 3000;
const FILES = ["./", "index.html", "take.html", "page.css", "icon.svg", "diary.webmanifest", "../kit.json"];
const MODULES = [
  "answers", "calls", "core", "microphone", "screener", "wasm", "worklet",
  "page/diary", "page/kit", "page/nights", "page/store", "page/take",
];

async function install() {
  const { models } = await (await fetch("../kit.json")).json();
  const modelFiles = Object.keys(models).map((folder) => `../${folder}decision.bin`);
  await (await caches.open(CACHE)).addAll([...FILES, ...MODULES.map((name) => `dist/${name}.js`), ...modelFiles]);
  await skipWaiting();
}

async function answer(request) {
  const cache = await caches.open(CACHE);
  const copy = await cache.match(request, { ignoreSearch: true });
  try {
    // The browser's own cache could pair an old model with a new core.
    const fresh = await fetch(request, { cache: "no-cache", signal: copy && AbortSignal.timeout(PATIENCE_MS) });
    if (!fresh.ok) return copy ?? fresh;
    await cache.put(request, fresh.clone());
    return fresh;
  } catch {
    return copy ?? Response.error();
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
