// What a site keeps in the browser. Sites on one host each have their own.

const PREFIX = `cardgen ${new URL("..", import.meta.url).pathname} `;

/**
 * Returns undefined for what is missing or damaged, and in a browser that keeps nothing.
 * @param {string} key
 * @returns {any}
 */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * Returns whether it was kept.
 * @param {string} key
 * @param {unknown} value Undefined takes the key away.
 */
export function save(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} start */
export function keysWith(start) {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return own.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

const PLACE_MS = 12 * 60 * 60 * 1000;

/** @param {string} hash */
export const keepRefereePlace = (hash) => save("referee place", { hash, at: Date.now() });

/** Returns where the referee was left, if that was at this sitting. */
export function refereePlace() {
  const place = load("referee place");
  return place && Date.now() - place.at < PLACE_MS ? String(place.hash) : "";
}
