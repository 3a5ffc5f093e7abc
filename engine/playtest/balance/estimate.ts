/** Estimates, with their 95% intervals. */

export interface Estimate {
  value: number;
  /** Null where one sample gives no idea of the spread. */
  interval: [low: number, high: number] | null;
  samples: number;
}

const Z = 1.959964;
/** Student's t at 97.5%, for 1 to 9 degrees of freedom. */
const T = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];

function studentT(freedom: number): number {
  return T.at(freedom - 1) ?? Z + 2.3723 / freedom + 3.1 / (freedom * freedom);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The share of ones, with Wilson's interval, which stays honest at 0% and 100%. */
export function shareOf(values: readonly number[]): Estimate | null {
  const samples = values.length;
  if (samples === 0) return null;
  const value = sum(values) / samples;
  const pull = (Z * Z) / samples;
  const middle = (value + pull / 2) / (1 + pull);
  const half = (Z * Math.sqrt((value * (1 - value) + pull / 4) / samples)) / (1 + pull);
  return { value, interval: [value === 0 ? 0 : middle - half, value === 1 ? 1 : middle + half], samples };
}

/** The mean, with Student's interval. It reaches no lower than `least`. */
export function meanOf(values: readonly number[], least: number = 0): Estimate | null {
  const samples = values.length;
  if (samples === 0) return null;
  // Measured from the first, so that equal samples give exactly their value.
  const value = values[0] + sum(values.map((one) => one - values[0])) / samples;
  if (samples === 1) return { value, interval: null, samples };
  const variance = sum(values.map((one) => (one - value) * (one - value))) / (samples - 1);
  const half = studentT(samples - 1) * Math.sqrt(variance / samples);
  return { value, interval: [Math.max(least, value - half), value + half], samples };
}

/**
 * The change in a share, from pairs on equal seeds: 1 where only the second won, -1 where only the first did.
 * The interval is Agresti and Min's, which adds half a pair of each sort, so that a few equal pairs prove nothing.
 */
export function shareChangeOf(differences: readonly number[]): Estimate | null {
  const samples = differences.length;
  if (samples === 0) return null;
  const [net, differing, pairs] = [sum(differences), sum(differences.map(Math.abs)) + 1, samples + 2];
  const half = (Z * Math.sqrt(differing - (net * net) / pairs)) / pairs;
  const value = net / samples;
  const [low, high] = [Math.min(value, net / pairs - half), Math.max(value, net / pairs + half)];
  return { value, interval: [Math.max(-1, low), Math.min(1, high)], samples };
}

/** The ratio of two means, with Fieller's interval, for samples that are paired by their place in the lists. */
export function ratioOf(above: readonly number[], below: readonly number[]): Estimate | null {
  const [top, bottom] = [meanOf(above), meanOf(below)];
  if (!top || !bottom?.value) return null;
  const { samples } = top;
  const value = top.value / bottom.value;
  if (samples === 1) return { value, interval: null, samples };
  const t = studentT(samples - 1);
  const [ups, downs] = [above.map((one) => one - top.value), below.map((one) => one - bottom.value)];
  const spread = (one: number[], other: number[]): number =>
    (t * t * sum(one.map((part, at) => part * other[at]))) / (samples * (samples - 1));
  const a = bottom.value * bottom.value - spread(downs, downs);
  const b = top.value * bottom.value - spread(ups, downs);
  const root = Math.sqrt(Math.max(0, b * b - a * (top.value * top.value - spread(ups, ups))));
  return { value, interval: a > 0 ? [Math.max(0, (b - root) / a), (b + root) / a] : null, samples };
}

/** Whether the runs can't tell an estimate from some value in this range. */
export function reaches({ interval }: Estimate, low: number, high: number = low): boolean {
  return !interval || (interval[0] <= high && low <= interval[1]);
}

export function isTie(one: Estimate, other: Estimate): boolean {
  return !other.interval || reaches(one, ...other.interval);
}
