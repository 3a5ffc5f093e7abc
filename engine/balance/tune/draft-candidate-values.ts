/** The open numbers that may be moved, and the values that they may take. */
import type { Content } from '../../../schemas/content.ts';

/** A draft or a `"__"`. A settled number is never one. */
export interface Draft {
  file: string;
  kind: string;
  id: string;
  pointer: string;
  /** Null for `"__"`. */
  value: number | null;
  used: number;
  /** Its own range, and its field's. */
  min?: number;
  max?: number;
  field: { min?: number; max?: number; whole?: boolean };
  /** The ids of the definition that writes it, and of all that extend that one. */
  children: string[];
}

/** New values for some drafts. */
export type Values = ReadonlyMap<Draft, number>;

/** A game whose drafts can be tried at other values. */
export interface Tunable {
  content: Content;
  drafts: readonly Draft[];
  /** Null if those values give the game an error or a new warning. */
  contentWith(values: Values): Content | null;
}

/** The factor by which a number with no range of its own may move. A blank may go further, since nobody chose its value. */
const REACH = { draft: 10, blank: 100 };
const ROUND = [10, 12, 15, 18, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90];
const TWO_DIGITS = Array.from({ length: 90 }, (_, at) => 10 + at);

export function allowedRangeOf({ value, used, field, min, max }: Draft): [low: number, high: number] {
  const reach = value === null ? REACH.blank : REACH.draft;
  const [near, far] = [used / reach, (used || 1) * reach];
  const low = min ?? Math.max(field.min ?? -Infinity, Math.min(near, far, max ?? Infinity));
  return [low, max ?? Math.min(field.max ?? Infinity, Math.max(near, far, low))];
}

/** The round values in a draft's range, rising, with its ends and its own value. `fine` allows any two digits. */
export function roundValuesOf(draft: Draft, fine: boolean): number[] {
  const [low, high] = allowedRangeOf(draft);
  const least = Math.min(...[low, high, draft.used].filter(Boolean).map(Math.abs), 1) / 10;
  const sizes = Array.from({ length: 16 }, (_, at) => at - 6).flatMap((exponent) =>
    (fine ? TWO_DIGITS : ROUND).flatMap((digits) => {
      const size = Number(`${digits}e${exponent}`);
      // Below 10, a second digit no longer looks round.
      return size < least || (!fine && size < 10 && digits % 10 !== 0) ? [] : size;
    }),
  );
  const candidates = [0, low, high, ...sizes, ...sizes.map((size) => -size)].filter(
    (candidate) => candidate >= low && candidate <= high && (!draft.field.whole || Number.isInteger(candidate)),
  );
  return [...new Set([...candidates, draft.used])].sort((a, b) => a - b);
}
