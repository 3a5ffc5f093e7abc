/** The text of a link to a number: what it says, and how to make it say another number in the same manner. */
import { BLANK } from '../../../schemas/fields.ts';
import type { Splice } from '../json-text/minimal-json-edits.ts';
import { markShownBy, readNumber } from '../parse-typed-number.ts';
import { addressOf, type DesignLink } from './link-format.ts';

export interface WrittenNumber {
  /** Words, such as "slow", name a number without saying it, so they never differ from the game. */
  is: 'number' | 'open' | 'words';
  /** The numeral, or the mark of an open number, and what stands on each side of it. */
  before: string;
  text: string;
  after: string;
}

const NUMERAL = /(?:(?<![\p{L}\p{N}])[-−])?(?:\d{1,3}(?:[ \u00A0\u202F]\d{3})+(?!\d)|\d+|(?=[.,]\d))(?:[.,]\d+)*/gu;
const OPEN =
  /^([*`]*)((?:\\?_)+|[¿?]+|x+|n|tb[acd]|todo|n\/a|[-–—…]+|\.{3}|pendiente|por (?:definir|determinar|decidir)|to be \w+|)([*`]*)$/i;
/** A scale is written with six digits, so a scaled number is only that exact. */
const SCALED_DIGITS = 5;

export function writtenNumberOf(label: string): WrittenNumber {
  const numerals = [...label.matchAll(NUMERAL)];
  if (numerals.length === 1) {
    const [{ 0: text, index }] = numerals;
    return { is: 'number', before: label.slice(0, index), text, after: label.slice(index + text.length) };
  }
  const open = OPEN.exec(label);
  return open
    ? { is: 'open', before: open[1], text: open[2], after: open[3] }
    : { is: 'words', before: label, text: '', after: '' };
}

export function usesComma({ comma, label }: DesignLink): boolean {
  return comma ?? markShownBy([writtenNumberOf(label.text).text]) === ',';
}

/** A number of the game in the document's units. */
export function inDocumentUnits(value: number, scale = 1): number {
  if (scale === 1) return value;
  const exact = value / scale;
  return Math.abs(exact) >= 10 ** SCALED_DIGITS ? Math.round(exact) : Number(exact.toPrecision(SCALED_DIGITS));
}

/** Whether a link's numeral stands for this number of the game. "1.500" stands for either of its readings. */
export function saysNumber({ label, scale = 1 }: DesignLink, value: number): boolean {
  const reading = readNumber(writtenNumberOf(label.text).text, {}, 'unknown');
  const slack = scale === 1 ? 0 : Math.abs(value) * 10 ** (1 - SCALED_DIGITS);
  const readings = 'value' in reading ? [reading.value] : reading.readings;
  return readings.some((written) => Math.abs(written * scale - value) <= slack);
}

/** A number of the game as a link writes it. Null is a blank. */
export function numeralFor(link: DesignLink, value: number | null): string {
  if (value === null) return BLANK;
  const numeral = inDocumentUnits(value, link.scale).toLocaleString('en', {
    useGrouping: false,
    maximumSignificantDigits: 21,
  });
  return usesComma(link) ? numeral.replace('.', ',') : numeral;
}

/** The same for a remark, where 2.67 reads better than 2.6667. */
export function nearNumeralFor(link: DesignLink, value: number): string {
  const exact = inDocumentUnits(value, link.scale);
  const near = Math.abs(exact) >= 100 ? Math.round(exact) : Number(exact.toPrecision(3));
  return numeralFor({ ...link, scale: 1 }, near);
}

/** Makes a link say a number of the game. A comma that only its text showed is noted in its address, to outlast "2". */
export function rewriting(link: DesignLink, value: number | null): Splice[] {
  const { is, before, after } = writtenNumberOf(link.label.text);
  if (is === 'words') return [];
  const label = { ...link.label, text: before + numeralFor(link, value) + after };
  const noted = !link.comma && usesComma(link);
  return noted ? [label, { ...link.address, text: addressOf({ ...link, comma: true }) }] : [label];
}

/** The number that a link's text says, in the document's units. */
export function writtenValue(link: DesignLink): number | null {
  const reading = readNumber(writtenNumberOf(link.label.text).text, {}, usesComma(link) ? ',' : '.');
  return 'value' in reading ? reading.value : null;
}
