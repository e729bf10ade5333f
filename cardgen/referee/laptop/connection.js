// The laptop as the host: every request goes over HTTP. A published site has its own connection.js.

const PATIENCE_MS = 8000;
const PHOTO_PATIENCE_MS = 60000;

export const start = async () => {};
export const currentPath = () => location.pathname + location.search;
export const addressOf = (path) => path;

// Null when the laptop does not answer.
export async function ask(path, body, patience = PATIENCE_MS) {
  const offline = document.getElementById("offline");
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patience);
  try {
    const response = await fetch(path, { method: body ? "POST" : "GET", body, signal: waiting.signal });
    const [data, { pathname, search }] = [await response.blob(), new URL(response.url)];
    offline.hidden = true;
    const headers = Object.fromEntries(response.headers);
    return { status: response.status, path: pathname + search, headers, data };
  } catch {
    offline.hidden = false;
    return null;
  } finally {
    clearTimeout(timer);
  }
}

async function frameOf(video) {
  const canvas = Object.assign(document.createElement("canvas"), { width: video.videoWidth, height: video.videoHeight });
  canvas.getContext("2d").drawImage(video, 0, 0);
  return new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.9));
}

// The source is a photo's file, or the camera's video.
export async function scan(path, source) {
  return ask(path, source instanceof Blob ? source : await frameOf(source), PHOTO_PATIENCE_MS);
}
