/** Reads numbers as people type them and spreadsheets write them. Every input, cell and command flag comes here. */
import { quote } from './message-wording.ts';

/** "1.500" is one and a half where the decimal mark is a point, and fifteen hundred where it is a comma. */
export type DecimalMark = '.' | ',';

/** What a field takes. A schema's number field is one of these. */
export interface NumberLimits {
  unit?: string;
  min?: number;
  max?: number;
  whole?: boolean;
}

/** Why a text was not taken. */
export interface NumberRefusal {
  cause: 'empty' | 'not-a-number' | 'ambiguous' | 'unit' | 'range';
  /** The rest of a sentence about the text, such as "could be 1250 or 1.25. Write one of those". */
  problem: string;
  /** The numbers that the text may stand for. */
  readings: number[];
}

export type NumberReading = { value: number } | NumberRefusal;

const SHAPES: Readonly<Record<DecimalMark, RegExp>> = {
  '.': /^[+-]?(?=\.?\d)(\d*|[1-9]\d{0,2}([, ']\d{3})+)(\.\d*)?(e[+-]?\d{1,3})?$/i,
  ',': /^[+-]?(?=,?\d)(\d*|[1-9]\d{0,2}([. ']\d{3})+)(,\d*)?(e[+-]?\d{1,3})?$/i,
};
const NUMERAL_AND_UNIT = /^([+-]?[\d.,' ]*?[\d.,](?:e[+-]?\d+)?) ?([%°]|\p{L}[\p{L}/]*(?:(?<=\/s)(?:²|\^?2))?)?$/iu;
const LONGEST_TEXT = 64;

/** Other ways to write a field's unit, and how many of the field's units each one is. */
const OTHER_UNITS: Readonly<Record<string, Record<string, number>>> = {
  ms: { s: 1000, sec: 1000, second: 1000, seconds: 1000, min: 60_000 },
  px: { pixel: 1, pixels: 1 },
  'px/s²': { 'px/s2': 1, 'px/s^2': 1 },
  deg: { '°': 1, º: 1, degrees: 1 },
  tiles: { tile: 1 },
  Hz: { khz: 1000 },
};

/** Unicode keeps each script's digits together, in order from zero. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** With ASCII digits, signs and spaces. NFKC is not applied to all of it, because that would turn "10²" into "102". */
export function plainNumerals(text: string): string {
  return text
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'))
    .replaceAll(/(?!\d)\p{Nd}/gu, digitValue)
    .replaceAll(/[−ー\p{Pd}]/gu, '-')
    .replaceAll(/[。٫]/g, '.')
    .replaceAll('’', "'")
    .replaceAll(/\s+/g, ' ')
    .trim()
    .replace(/^([+-]) /, '$1');
}

function valueWith(numeral: string, mark: DecimalMark): number | undefined {
  if (!SHAPES[mark].test(numeral)) return undefined;
  // Adding 0 turns -0 into 0.
  return Number(numeral.replaceAll(mark === '.' ? /[, ']/g : /[. ']/g, '').replace(',', '.')) + 0;
}

/** What a text says with each decimal mark, and the unit that follows it. */
function split(text: string): { numeral: string; unit: string; point?: number; comma?: number } {
  const [, numeral = '', unit = ''] = (text.length <= LONGEST_TEXT && NUMERAL_AND_UNIT.exec(plainNumerals(text))) || [];
  return { numeral, unit, point: valueWith(numeral, '.'), comma: valueWith(numeral, ',') };
}

/** The decimal mark of the cells that can be read in only one way, if they agree. */
export function markShownBy(cells: Iterable<string>): DecimalMark | 'both' | undefined {
  const shown = new Set<DecimalMark>();
  for (const cell of cells) {
    const { point, comma } = split(cell);
    if ((point === undefined) !== (comma === undefined)) shown.add(point === undefined ? ',' : '.');
  }
  return shown.size > 1 ? 'both' : [...shown].at(0);
}

/** How many of a field's units one written unit is. Only a share, which ends at 1, can be a percentage. */
function sizeOf(written: string, { unit = '', max, whole }: NumberLimits): number | undefined {
  const name = written.toLowerCase();
  if (name === '' || name === unit.toLowerCase()) return 1;
  if (name === '%') return max === 1 && !whole ? 0.01 : undefined;
  return new Map(Object.entries(OTHER_UNITS[unit] ?? {})).get(name);
}

/** The end of a sentence that says why a field cannot hold a number, such as "must be at least 0". */
export function rangeProblem(value: number, { min, max, whole }: NumberLimits): string | undefined {
  if (min !== undefined && value < min) return `must be at least ${min}`;
  if (max !== undefined && value > max) return `must be at most ${max}`;
  if (!Number.isFinite(value)) return 'must be a smaller number';
  return whole && !Number.isInteger(value) ? 'must be a whole number' : undefined;
}

function scaled(value: number, size: number): number {
  return size === 1 ? value : Number((value * size).toPrecision(15));
}

function unitProblem(value: number, written: string, { unit }: NumberLimits): string {
  if (written === '%')
    return `could be ${value}, ${scaled(value, 0.01)} or a share of the number. Write the number itself`;
  return unit ? `is not a number of ${unit}` : 'is not a number';
}

/**
 * The number that a text stands for in a field, or why it cannot be taken.
 *
 * `mark` decides a text such as "1,250" that reads both ways, and with "unknown" every such text is refused. Without
 * `mark`, the text was typed beside numbers that are shown with a point and no trailing zero, so "1.125" is a decimal,
 * while "1.500" and "1,125" are refused.
 */
export function readNumber(text: string, limits: NumberLimits = {}, mark?: DecimalMark | 'unknown'): NumberReading {
  if (plainNumerals(text) === '') return { cause: 'empty', problem: 'is empty', readings: [] };
  const { numeral, unit, point, comma } = split(text);
  const decided = mark ?? (/\.\d\d[1-9]/.test(numeral) ? '.' : 'unknown');
  const preferred = decided === '.' ? [point ?? comma] : decided === ',' ? [comma ?? point] : [point, comma];
  const written = [...new Set(preferred)].filter((reading) => reading !== undefined);
  if (written.length === 0) return { cause: 'not-a-number', problem: 'is not a number', readings: [] };

  const size = sizeOf(unit, limits);
  if (size === undefined) return { cause: 'unit', problem: unitProblem(written[0], unit, limits), readings: [] };
  const readings = written.map((reading) => scaled(reading, size));
  if (readings.length > 1) {
    // "1.125" would be refused again, so the advice gives it a fourth decimal.
    const decimal = Math.abs(written[0]) < Math.abs(written[1]) ? written[0] : written[1];
    const advice = mark && /\.\d{3}$/.test(String(decimal)) ? `, the decimal as ${decimal}0` : '';
    return { cause: 'ambiguous', problem: `could be ${written.join(' or ')}. Write one of those${advice}`, readings };
  }
  const problem = rangeProblem(readings[0], limits);
  return problem ? { cause: 'range', problem, readings } : { value: readings[0] };
}

/** The number that a text stands for, if the field can take it. */
export function numberFrom(text: string, limits?: NumberLimits, mark?: DecimalMark): number | undefined {
  const reading = readNumber(text, limits, mark);
  return 'value' in reading ? reading.value : undefined;
}

/** Why a field cannot take a text, as a message to show beside it. */
export function numberProblem(text: string, limits?: NumberLimits, mark?: DecimalMark): string | undefined {
  const reading = readNumber(text, limits, mark);
  if ('value' in reading) return undefined;
  if (reading.cause === 'empty') return 'Type a number';
  return reading.cause === 'range' ? `It ${reading.problem}` : `${quote(text.trim())} ${reading.problem}`;
}
