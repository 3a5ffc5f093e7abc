/** Advice for what people type where a number belongs: a range, or a word for "not decided yet". */
import { BLANK } from '../../schemas/fields.ts';

const NUMBER = String.raw`(\d+(?:\.\d+)?)`;
const RANGE = new RegExp(String.raw`^\s*${NUMBER}\s*(?:[-–—−~]|\.{2,3}|…|to|a)\s*${NUMBER}\s*$`);
const UNDECIDED =
  /^(?:[_?¿\s.…*#–—-]*|tb[acd]|t\.b\.[acd]\.?|to[ -]?do|fix ?me|x+|n\/?a|n|none|unknown|undecided|later|wip|idk|blank|open|placeholder|pendiente|por definir)[?!.]*$/i;

export function isUndecided(text: string): boolean {
  return UNDECIDED.test(text.trim());
}

export const LEAVE_IT_OPEN = `To leave it open, write "${BLANK}".`;

/** The two ends of a text such as "10-16", in written order. */
export function rangeIn(text: string): [number, number] | undefined {
  const [, from, to] = RANGE.exec(text) ?? [];
  return from === undefined ? undefined : [Number(from), Number(to)];
}

export function howToWriteRange(ends: [number, number], whole: boolean = false): string {
  const [min, max] = ends.toSorted((a, b) => a - b);
  const middle = whole ? Math.round((min + max) / 2) : Number(((min + max) / 2).toPrecision(12));
  return `A number is never drawn at random from a range. If it is not decided yet, write a draft: { "draft": ${middle}, "min": ${min}, "max": ${max} }.`;
}
