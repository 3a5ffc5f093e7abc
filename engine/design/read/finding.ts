/** What the reader finds in a design document. Every span is a stretch of the document's source. */
import type { BLANK } from '../../../schemas/fields.ts';
import type { TextSpan } from '../../content/problem.ts';

export const FINDING_KINDS = ['enemy', 'weapon', 'item'] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

export const STATS = ['life', 'speed', 'damage', 'delayMs'] as const;
export type Stat = (typeof STATS)[number];

export interface FoundNumber {
  /** In the document's own units, except that times are in milliseconds. */
  value: number | typeof BLANK;
  span: TextSpan;
  /** The value is what is written times this: 1000 for seconds. A rate, such as "2 shots a second", has none. */
  unit?: number;
}

export type FoundNumbers = Partial<Record<Stat, FoundNumber>>;

export interface Finding {
  /** As the document writes it. */
  name: string;
  kind: FindingKind;
  /** Of the name. */
  span: TextSpan;
  /** What the document says of it, as plain text. */
  about: string;
  numbers: FoundNumbers;
  /** Whether it stands in a list of bosses. */
  isBoss?: boolean;
}

export interface Reading {
  title?: string;
  language: 'en' | 'es';
  /** In the order of the text. */
  findings: Finding[];
  /** The hero's numbers, which show what the document's units mean. */
  hero: FoundNumbers;
}
