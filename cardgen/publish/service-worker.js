// Keeps the site for use offline. `publish` puts FILES before this, with each file's hash.

/** @typedef {{hash: string, kind: "page" | "text" | "bytes"}} Listed */

const worker = /** @type {ServiceWorkerGlobalScope & {FILES: Record<string, Listed>}} */ (
  /** @type {unknown} */ (self)
);
const CACHE = `cardgen ${worker.registration.scope}`;
const CARRIAGE_RETURN = 13;

/**
 * Returns one spelling for all of an address's, since a host may serve rules.html as rules.
 * @param {string} address
 */
const plain = (address) =>
  new URL(address, worker.registration.scope).href
    .replace(/[?#].*/, "")
    .replace(/(\/index)?\.html$/, (_, index) => (index ? "/" : ""));

// A file is kept under its hash, so an update fetches only what has changed.
const KEYS = new Map(
  Object.entries(worker.FILES).map(([file, { hash }]) => [plain(file), `${plain(file)}?${hash}`]),
);

/**
 * Git may change a text's line endings on its way to the host.
 * @param {ArrayBuffer} data
 * @param {Listed} listed
 */
async function isAsListed(data, { hash, kind }) {
  const bytes = new Uint8Array(data);
  const checked = kind === "text" ? bytes.filter((byte) => byte !== CARRIAGE_RETURN) : bytes;
  const digest = [...new Uint8Array(await crypto.subtle.digest("SHA-256", checked))];
  return digest
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(hash);
}

/**
 * @param {Cache} cache
 * @param {string} file
 * @param {Listed} listed
 */
async function keep(cache, file, listed) {
  const key = KEYS.get(plain(file)) ?? "";
  if (await cache.match(key)) return;
  const response = await fetch(file.replace(/(^|\/)index\.html$/, "$1") || "./", {
    cache: "no-cache",
  });
  if (!response.ok) throw new Error(`${file} is missing`);
  const data = await response.arrayBuffer();
  // A host may rewrite a page. Anything else must be this edition's, or the old one stays.
  if (listed.kind !== "page" && !(await isAsListed(data, listed)))
    throw new Error(`${file} is not this edition's`);
  // By its hash, a page that is open can tell whether it is still the one that is kept.
  const mark = listed.kind === "page" ? `<meta name="kept" content="${listed.hash}">` : "";
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  await cache.put(key, new Response(new Blob([data, mark]), { headers }));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.entries(worker.FILES).map(([file, listed]) => keep(cache, file, listed)),
  );
  await worker.skipWaiting();
}

async function activate() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(KEYS.values());
  for (const request of await cache.keys())
    if (!wanted.has(request.url)) await cache.delete(request);
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const address = plain(event.request.url);
  const key = KEYS.get(address);
  if (KEYS.has(`${address}/`)) event.respondWith(Response.redirect(`${address}/`));
  else if (key) event.respondWith(caches.match(key).then((kept) => kept ?? fetch(event.request)));
});
