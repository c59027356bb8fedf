// The service worker: keeps one whole release of the app, so that it starts with no network.
// The build puts `FILES` and `VERSION` above this (see plugin.ts). Anything else, such as the API, goes to the network.

const FAMILY = `code-clicker ${self.registration.scope} `;
const CACHE = FAMILY + VERSION;
const kept = new Set(FILES.map((file) => new URL(file, self.location).href));

self.addEventListener("install", (event) => {
  const requests = [...kept].map((url) => new Request(url, { cache: "no-cache" }));
  const stored = caches.open(CACHE).then((cache) => cache.addAll(requests));
  // A running page loads nothing more, so a new release can take over at once and shows at the next start.
  event.waitUntil(stored.then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const earlier = (name) => name.startsWith(FAMILY) && name !== CACHE;
  const cleared = caches.keys().then((names) => Promise.all(names.filter(earlier).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (event.request.method !== "GET" || !kept.has(url)) return;
  const found = caches.match(url, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(found.then((response) => response ?? fetch(event.request)));
});
