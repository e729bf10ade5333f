// Reading every code in a picture, in the steps of scan/reader.py. benchmarks/site.py compares the two.

import { prepareZXingModule, readBarcodes } from "../zxing/reader/index.js";
import { spots } from "./candidates.js";
import { cornerMarks } from "./corner-marks.js";
import { averaged, blurred, combined, cropped, fromRgba, resized, sharpened, toRgba } from "./grey.js";

const CLOSE_SIDE = 126;
const [WORTH_A_LOOK, SURELY_A_CODE] = [0.3, 0.75];
const MOST_FAILURES = 14;
// The radius and strength of the sharpening, and the blur before it.
const LOOKS = [[5, 1.5, 0], [4, 3.5, 0], [9, 1, 1.5], [6, 6, 2]];
const OURS = /^CG[0-9][A-Z2-7]{13}$/;
let frames = 0;

// It would otherwise fetch this from another host.
prepareZXingModule({ overrides: { locateFile: () => new URL("../zxing/zxing_reader.wasm", import.meta.url).href }, fireImmediately: true });

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];
const isNear = (code, point) => distance(code.centre, point) < 0.9 * code.side;

function codeAt(text, corners) {
  const mean = (of) => corners.reduce((sum, corner, index) => sum + of(corner, index), 0) / 4;
  return { text, corners, centre: [mean(([x]) => x), mean(([, y]) => y)], side: mean((corner, index) => distance(corner, corners[(index + 1) % 4])) };
}

const unreadAt = ([x, y], side) => codeAt("", [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([across, down]) => [x + (across * side) / 2, y + (down * side) / 2]));

async function decode(pixels, scale = 1, [left, top] = [0, 0], tryDownscale = false) {
  const results = await readBarcodes(pixels, { formats: ["QRCodeModel2"], tryDownscale, tryInvert: false, returnErrors: true });
  return results.map(({ isValid, text, position: at }) =>
    codeAt(isValid ? text : "", [at.topLeft, at.topRight, at.bottomRight, at.bottomLeft].map(({ x, y }) => [left + x / scale, top + y / scale])),
  );
}

async function* closeLooks(grey, [x, y], side) {
  const [reach, corner] = [Math.round(2.5 * side), [Math.round(x - 1.25 * side), Math.round(y - 1.25 * side)]];
  const length = Math.round((reach * CLOSE_SIDE) / side);
  const patch = resized(cropped(grey, ...corner, reach), length, length);
  let mean = null;
  for (const [radius, strength, blur] of LOOKS) {
    const sharp = sharpened(blurred(patch, blur), radius, strength);
    yield decode(toRgba(sharp), length / reach, corner);
    mean ??= averaged(patch, 16);
    for (const threshold of [0.9, 0.75, 1]) {
      yield decode(toRgba(combined(sharp, mean, (level, around) => 255 * (level > around * threshold))), length / reach, corner);
    }
  }
}

// Adds to `read` what a close look finds, and returns the codes that it could not read.
async function lookClosely(grey, side, read, broken) {
  const found = spots(grey, side);
  const known = found.filter(({ centre }) => read.some((code) => isNear(code, centre))).map((spot) => spot.likeness);
  const usual = median(known) ?? 0.08;
  const unread = [];
  let failures = 0;
  for (const { centre, likeness } of found) {
    if (likeness < WORTH_A_LOOK * usual || failures === MOST_FAILURES) break;
    if (read.some((code) => isNear(code, centre))) continue;
    const results = [];
    for await (const look of closeLooks(grey, centre, side)) {
      results.push(...look.filter((code) => isNear(code, centre) && code.side > 0.6 * side && code.side < 1.7 * side));
      if (results.some((code) => code.text)) break;
    }
    const whole = results.find((code) => code.text);
    if (whole) {
      read.push(whole);
      continue;
    }
    failures++;
    const hasCorners = results.length || broken.some((code) => isNear(code, centre) && code.side < 1.7 * side);
    if (hasCorners || (known.length && likeness > SURELY_A_CODE * usual)) {
      unread.push(unreadAt(centre, side));
    }
  }
  return unread;
}

const withoutRepeats = (codes, others = []) => codes.filter((code, index) => ![...others, ...codes.slice(0, index)].some((other) => isNear(other, code.centre)));

async function scan(pixels) {
  const longest = Math.max(pixels.width, pixels.height);
  const seen = await decode(pixels, 1, [0, 0], true);
  // What one frame misses, the next will read. So only some get the slow second pass.
  const isThorough = !pixels.isLive || frames++ % 4 === 3;
  const grey = isThorough && fromRgba(pixels);
  if (isThorough && longest < 2200) seen.push(...(await decode(toRgba(resized(sharpened(grey, 1.5, 1.2), 2 * grey.width, 2 * grey.height)), 2)));
  const [read, broken] = [withoutRepeats(seen.filter((code) => code.text)), seen.filter((code) => !code.text)];
  const ours = read.filter((code) => OURS.test(code.text)).map((code) => code.side);
  const sides = ours.length ? [median(ours)] : [55, 24, 10].map((count) => longest / count);
  const unread = pixels.isLive ? broken : [];
  for (const side of pixels.isLive ? [] : sides) unread.push(...(await lookClosely(grey, Math.max(side, 24), read, broken)));
  for (const mark of !pixels.isLive && ours.length ? cornerMarks(grey, Math.max(sides[0], 24)) : []) {
    if (![...read, ...unread].some((code) => isNear(code, mark))) unread.push(unreadAt(mark, sides[0]));
  }
  return { codes: [...read, ...withoutRepeats(unread, read)], size: [pixels.width, pixels.height] };
}

onmessage = async ({ data: { id, message } }) => postMessage({ id, result: await scan(message).catch(() => null) });
