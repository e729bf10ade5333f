// The screen stays on while anything needs it. Browsers allow that only at an HTTPS address.

const reasons = new Set();
let lock = null;

async function settle() {
  const isWanted = reasons.size > 0 && !document.hidden;
  if (isWanted && !lock) lock = navigator.wakeLock?.request("screen").catch(() => null);
  if (isWanted || !lock) return;
  const held = lock;
  lock = null;
  (await held)?.release();
}

export function keepAwake(reason, isNeeded) {
  if (isNeeded) reasons.add(reason);
  else reasons.delete(reason);
  settle();
}

document.addEventListener("visibilitychange", settle);
