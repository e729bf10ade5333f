// Keeps the site for use offline. `publish` puts FILES before this: each file's address and hash.
/* global FILES */

// A file is kept under its hash, so an update fetches only what has changed.
const CACHE = `cardgen ${registration.scope}`;
const addressOf = (file) => new URL(file, registration.scope).href;
const KEYS = new Map(Object.entries(FILES).map(([file, hash]) => [addressOf(file), `${addressOf(file)}?${encodeURIComponent(hash)}`]));

async function keep(cache, [file, hash]) {
  const key = KEYS.get(addressOf(file));
  if (await cache.match(key)) return;
  // A host may rewrite a page. Anything else must be this edition's, or the old one stays.
  const integrity = /(^|\/|\.html)$/.test(file) ? "" : hash;
  const response = await fetch(addressOf(file), { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${file} is missing`);
  await cache.put(key, new Response(await response.blob(), { headers: { "content-type": response.headers.get("content-type") } }));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(FILES).map((entry) => keep(cache, entry)));
  await skipWaiting();
}

async function activate() {
  const [cache, wanted] = [await caches.open(CACHE), new Set(KEYS.values())];
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const key = KEYS.get(event.request.url.replace(/(index\.html)?([?#].*)?$/, ""));
  const folder = `${event.request.url.replace(/[?#].*/, "")}/`;
  if (KEYS.has(folder)) event.respondWith(Response.redirect(folder));
  else if (key) event.respondWith(caches.match(key).then((kept) => kept ?? fetch(event.request)));
});
