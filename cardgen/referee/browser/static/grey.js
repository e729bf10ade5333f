// Pictures of one channel, as { levels, width, height }, and the filters that reading needs.

export const blank = (width, height) => ({ levels: new Float32Array(width * height), width, height });

export function fromRgba({ data, width, height }) {
  const grey = blank(width, height);
  for (let at = 0; at < grey.levels.length; at++) grey.levels[at] = 0.299 * data[4 * at] + 0.587 * data[4 * at + 1] + 0.114 * data[4 * at + 2];
  return grey;
}

export function toRgba({ levels, width, height }) {
  const data = new Uint8ClampedArray(4 * levels.length);
  for (let at = 0; at < levels.length; at++) data[4 * at] = data[4 * at + 1] = data[4 * at + 2] = levels[at];
  return { data, width, height };
}

export function combined(one, other, mix) {
  const result = blank(one.width, one.height);
  for (let at = 0; at < result.levels.length; at++) result.levels[at] = mix(one.levels[at], other.levels[at]);
  return result;
}

const within = (place, length) => Math.min(length - 1, Math.max(0, place));

export function cropped({ levels, width, height }, left, top, side) {
  const patch = blank(side, side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) patch.levels[y * side + x] = levels[within(top + y, height) * width + within(left + x, width)];
  }
  return patch;
}

// Each new pixel of a row is a weighted sum of old ones. The result is transposed, for the next pass.
function filtered({ levels, width, height }, length, reach, weightAt) {
  const [result, step] = [blank(height, length), width / length];
  const taps = Math.ceil(2 * reach) + 1;
  const [places, weights] = [new Int32Array(length * taps), new Float32Array(length * taps)];
  for (let x = 0; x < length; x++) {
    const middle = (x + 0.5) * step - 0.5;
    let sum = 0;
    for (let tap = 0; tap < taps; tap++) {
      const place = Math.ceil(middle - reach) + tap;
      places[x * taps + tap] = within(place, width);
      sum += weights[x * taps + tap] = weightAt(Math.abs(place - middle));
    }
    for (let tap = 0; tap < taps; tap++) weights[x * taps + tap] /= sum;
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = 0; x < length; x++) {
      let sum = 0;
      for (const end = at + taps; at < end; at++) sum += weights[at] * levels[y * width + places[at]];
      result.levels[x * height + y] = sum;
    }
  }
  return result;
}

const cubic = (d) => (d < 1 ? (1.5 * d - 2.5) * d * d + 1 : d < 2 ? ((-0.5 * d + 2.5) * d - 4) * d + 2 : 0);
export const CUBIC = { reach: 2, weight: cubic };
export const LINEAR = { reach: 1, weight: (d) => Math.max(0, 1 - d) };

export function resized(picture, width, height, { reach, weight } = CUBIC) {
  const pass = (source, length) => {
    const spread = Math.max(1, source.width / length);
    return filtered(source, length, reach * spread, (distance) => weight(distance / spread));
  };
  return pass(pass(picture, width), height);
}

const both = (picture, reach, weight) => filtered(filtered(picture, picture.width, reach, weight), picture.height, reach, weight);

export const blurred = (picture, sigma) => (sigma ? both(picture, Math.ceil(2.5 * sigma), (d) => Math.exp((-d * d) / (2 * sigma * sigma))) : picture);

export const averaged = (picture, reach) => both(picture, reach, () => 1);

export const sharpened = (picture, sigma, strength) =>
  combined(picture, blurred(picture, sigma), (level, soft) => Math.min(255, Math.max(0, level + strength * (level - soft))));

export function reduced({ levels, width, height }, block) {
  const result = blank(Math.floor(width / block), Math.floor(height / block));
  for (let y = 0; y < result.height * block; y++) {
    const row = Math.floor(y / block) * result.width;
    for (let x = 0; x < result.width * block; x++) result.levels[row + Math.floor(x / block)] += levels[y * width + x] / block ** 2;
  }
  return result;
}

// The least or the most of each pixel and the eight that lie this far from it.
export function extreme({ levels, width, height }, reach, pick) {
  const result = blank(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let best = levels[y * width + x];
      for (let down = -reach; down <= reach; down += reach) {
        for (let across = -reach; across <= reach; across += reach) best = pick(best, levels[within(y + down, height) * width + within(x + across, width)]);
      }
      result.levels[y * width + x] = best;
    }
  }
  return result;
}
