/** Numbers and ranges of numbers, as a card writes them. */
import type { Span } from '../../sim/index.ts';
import type { Words } from './localise.ts';

export function mapSpan({ least, most, grows }: Span, change: (value: number) => number): Span {
  const ends = [change(least), change(most)];
  return { least: Math.min(...ends), most: Math.max(...ends), grows };
}

export function isAlways({ least, most }: Span, value: number): boolean {
  return least === value && most === value;
}

/** 3, 1-8, or 2+ for one that keeps growing. */
export function plainSpan(words: Words, { least, most, grows }: Span): string {
  const [from, to] = [least, most].map((end) => words.number(end));
  return grows ? `${from}+` : from === to ? from : `${from}-${to}`;
}

/** +3 or -20%. A change that varies is given by its larger end. */
export function signedSpan(words: Words, { least, most }: Span, asPercent = false): string {
  const end = Math.abs(least) > Math.abs(most) ? least : most;
  const size = asPercent ? Math.round(Math.abs(end) * 1000) / 10 : Math.abs(end);
  const change = `${end < 0 ? '-' : '+'}${plainSpan(words, { least: size, most: size })}${asPercent ? '%' : ''}`;
  return least === most ? change : `${words.word('upTo')} ${change}`;
}

export function secondsOf(words: Words, ms: Span): string {
  return `${plainSpan(
    words,
    mapSpan(ms, (each) => each / 1000),
  )} s`;
}
