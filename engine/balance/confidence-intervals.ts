/** Estimates, with their 95% intervals. */

export interface Estimate {
  value: number;
  /** Null if the samples are too few, or all alike. Either way they say nothing of the spread. */
  interval: [low: number, high: number] | null;
  samples: number;
  /** Set if there are several samples and all are alike. */
  alike?: true;
}

/** How often one look's interval holds the true value. A study that may stop early needs more than 95% of each. */
export type Confidence = 0.95 | 0.975 | 0.995;

/** For each: the normal quantile, and the lowest likely count behind 0 to 3 observed cases, from Poisson's distribution. */
const QUANTILES: Readonly<Record<Confidence, { z: number; fewCases: readonly number[] }>> = {
  0.95: { z: 1.959964, fewCases: [0, 0.0513, 0.355, 0.818] },
  0.975: { z: 2.241403, fewCases: [0, 0.0253, 0.242, 0.619] },
  0.995: { z: 2.807034, fewCases: [0, 0.005, 0.103, 0.338] },
};

/** Student's quantile from the normal one, by Fisher's series. It is within 1% from four degrees of freedom. */
function studentT(z: number, freedom: number): number {
  const square = z * z;
  const terms = [
    (square + 1) / 4,
    ((5 * square + 16) * square + 3) / 96,
    (((3 * square + 19) * square + 17) * square - 15) / 384,
    ((((79 * square + 776) * square + 1482) * square - 1920) * square - 945) / 92_160,
  ];
  return z * (1 + terms.reduceRight((rest, term) => (rest + term) / freedom, 0));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The lower end of Wilson's interval. For a very few cases that is too high, so Brown, Cai and DasGupta's is used. */
function leastShare(cases: number, samples: number, confidence: Confidence): number {
  const { z, fewCases } = QUANTILES[confidence];
  if (cases === 0) return 0;
  if (cases < fewCases.length && cases <= samples / 5) return fewCases[cases] / samples;
  const [share, pull] = [cases / samples, (z * z) / samples];
  return (share + pull / 2 - z * Math.sqrt((share * (1 - share) + pull / 4) / samples)) / (1 + pull);
}

/** The share of ones in a list of ones and zeros. */
export function shareOf(values: readonly number[], confidence: Confidence = 0.95): Estimate | null {
  const [samples, ones] = [values.length, sum(values)];
  if (samples === 0) return null;
  const [low, high] = [leastShare(ones, samples, confidence), 1 - leastShare(samples - ones, samples, confidence)];
  return { value: ones / samples, interval: [low, high], samples };
}

/** With fewer samples than this, no interval holds the mean of a skewed measure often enough. */
const LEAST_SAMPLES = 5;
/** The imagined sample lies this many times as far above the mean as the highest real one. */
const IMAGINED_REACH = 2.5;

function centralMoment(values: readonly number[], power: 2 | 3): number {
  const mean = sum(values) / values.length;
  return sum(values.map((one) => (one - mean) * (one - mean) * (power === 3 ? one - mean : 1))) / values.length;
}

/**
 * How far above a sample's mean the true one may lie, given each sample's distance above that mean.
 *
 * Student's bound is too low when high values are rare, because a small sample holds too few of them. So one more
 * sample is imagined, as in Gaffke's bound, and the bound allows for the skew of the result.
 */
function marginAbove(offsets: readonly number[], reach: number, z: number): number {
  const count = offsets.length;
  const t = studentT(z, count - 1);
  const student = t * Math.sqrt(centralMoment(offsets, 2) / (count - 1));
  const widened = [...offsets, reach * offsets.reduce((most, one) => Math.max(most, one))];
  const variance = centralMoment(widened, 2);
  const skew = (2 * centralMoment(widened, 3) * Math.sqrt(count + 2)) / (variance * Math.sqrt(variance) * (count + 3));
  const errors = t + (Math.max(0, skew) * (z * z - 1)) / 6;
  return Math.max(student, sum(widened) / widened.length + errors * Math.sqrt(variance / (count + 2)));
}

/**
 * The mean of amounts, which are never below 0; of changes, which may be rare in either direction; or of logarithms,
 * which have no far results.
 */
export function meanOf(
  values: readonly number[],
  of: 'amounts' | 'changes' | 'logarithms' = 'amounts',
  confidence: Confidence = 0.95,
): Estimate | null {
  const samples = values.length;
  if (samples === 0) return null;
  // Measured from the first, so that equal samples give exactly their value.
  const value = values[0] + sum(values.map((one) => one - values[0])) / samples;
  const offsets = values.map((one) => one - value);
  // Sums of fractions differ in their last digits, which is no spread.
  const isAlike = offsets.every((offset) => Math.abs(offset) <= 1e-9 * Math.max(1, Math.abs(value)));
  if (isAlike && samples > 1) return { value, interval: null, samples, alike: true };
  if (samples < LEAST_SAMPLES) return { value, interval: null, samples };
  const mirrored = offsets.map((offset) => -offset);
  const { z } = QUANTILES[confidence];
  const low = value - marginAbove(mirrored, of === 'changes' ? IMAGINED_REACH : 1, z);
  const high = value + marginAbove(offsets, of === 'logarithms' ? 1 : IMAGINED_REACH, z);
  return { value, interval: [of === 'amounts' ? Math.max(0, low) : low, high], samples };
}

/** Square roots are exact in every JavaScript engine, as `Math.log` is not. So many give a logarithm to six digits. */
const ROOTS = 24;

export function toLog(ratio: number): number {
  let root = ratio;
  for (let taken = 0; taken < ROOTS; taken++) root = Math.sqrt(root);
  return (root - 1) * (1 << ROOTS);
}

export function fromLog(log: number): number {
  let ratio = 1 + log / (1 << ROOTS);
  for (let taken = 0; taken < ROOTS; taken++) ratio *= ratio;
  return ratio;
}

/** The typical ratio, from the logarithms of some. Averaged so, twice and half cancel out. */
export function ratioOf(logs: readonly number[], confidence: Confidence = 0.95): Estimate | null {
  const mean = meanOf(logs, 'logarithms', confidence);
  if (!mean) return null;
  const { value, interval } = mean;
  return { ...mean, value: fromLog(value), interval: interval && [fromLog(interval[0]), fromLog(interval[1])] };
}

/**
 * The change in a share, from pairs on equal seeds: 1 where only the second won, -1 where only the first did.
 * The interval is Agresti and Min's, which adds half a pair of each sort, so that a few equal pairs prove nothing.
 */
export function shareChangeOf(differences: readonly number[], confidence: Confidence = 0.95): Estimate | null {
  const samples = differences.length;
  if (samples === 0) return null;
  const [net, differing, pairs] = [sum(differences), sum(differences.map(Math.abs)) + 1, samples + 2];
  const half = (QUANTILES[confidence].z * Math.sqrt(differing - (net * net) / pairs)) / pairs;
  const value = net / samples;
  const [low, high] = [Math.min(value, net / pairs - half), Math.max(value, net / pairs + half)];
  return { value, interval: [Math.max(-1, low), Math.min(1, high)], samples };
}

/**
 * The highest mean of some lists of amounts, divided by the lowest. Luck alone spreads equal means apart, so the
 * interval covers every gap that the lists' own intervals allow, whichever lists are truly the highest and the lowest.
 */
export function gapOf(lists: readonly (readonly number[])[]): Estimate | null {
  const means = lists.flatMap((list) => meanOf(list) ?? []);
  const values = means.map(({ value }) => value);
  if (means.length < 2 || Math.min(...values) === 0) return null;
  const estimate = { value: Math.max(...values) / Math.min(...values), interval: null, samples: means[0].samples };
  if (means.every(({ alike }) => alike)) return { ...estimate, alike: true };
  const [lows, highs] = [0, 1].map((end) => means.map(({ interval }) => interval?.[end] ?? 0));
  if (Math.min(...lows) === 0) return estimate;
  const low = Math.max(1, Math.max(...lows) / Math.min(...highs));
  return { ...estimate, interval: [low, Math.max(...highs) / Math.min(...lows)] };
}

/** Whether the true value could be in this range. With no interval, it could be anywhere. */
export function reaches({ interval }: Estimate, low: number, high: number = low): boolean {
  return !interval || (interval[0] <= high && low <= interval[1]);
}

export function isTie(one: Estimate, other: Estimate): boolean {
  return !other.interval || reaches(one, ...other.interval);
}
