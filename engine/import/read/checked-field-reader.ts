import { isObject, own } from '../../content/json-paths.ts';
import { quote } from '../../content/message-wording.ts';
import { ImportRefusal } from '../limits-and-refusal.ts';

/** No coordinate, size or id of a real map comes near this, and arithmetic on what is below it stays exact. */
const LARGEST = 2 ** 32;

/** One object of an imported file, whose fields are checked as they are read. Null counts as absent. */
export class SourceObject {
  readonly file: string;
  /** What messages call it, such as `the layer "Walls"`. */
  readonly what: string;
  private readonly value: unknown;

  constructor(file: string, what: string, value: unknown) {
    this.file = file;
    this.what = what;
    this.value = value;
    if (!isObject(value)) throw this.refusal('is not an object');
  }

  refusal(problem: string): ImportRefusal {
    return new ImportRefusal(this.file, `${this.what} ${problem}.`);
  }

  called(what: string): SourceObject {
    return new SourceObject(this.file, what, this.value);
  }

  raw(key: string): unknown {
    return own(this.value, key) ?? undefined;
  }

  has(key: string): boolean {
    return this.raw(key) !== undefined;
  }

  private wrong(key: string, wanted: string): ImportRefusal {
    const value = this.raw(key);
    if (value === undefined) return this.refusal(`has no "${key}"`);
    return this.refusal(
      `has ${typeof value === 'object' ? 'something else' : quote(value)} for "${key}", which must be ${wanted}`,
    );
  }

  /** XML writes numbers as text, so that is taken too. */
  number(key: string, otherwise?: number): number {
    const written = this.raw(key) ?? otherwise;
    const value = typeof written === 'string' && written.trim() !== '' ? Number(written) : written;
    if (typeof value === 'number' && Math.abs(value) <= LARGEST) return value;
    throw this.wrong(key, 'a number of a usual size');
  }

  whole(key: string, least: number, otherwise?: number): number {
    const value = this.number(key, otherwise);
    if (Number.isInteger(value) && value >= least) return value;
    throw this.wrong(key, least === -Infinity ? 'a whole number' : `a whole number from ${least}`);
  }

  text(key: string, otherwise: string = ''): string {
    const value = this.raw(key) ?? otherwise;
    if (typeof value === 'string' || typeof value === 'number') return String(value);
    throw this.wrong(key, 'text');
  }

  flag(key: string, otherwise: boolean = false): boolean {
    const value = this.raw(key) ?? otherwise;
    if (value === true || value === 1 || value === '1' || value === 'true') return true;
    if (value === false || value === 0 || value === '0' || value === 'false') return false;
    throw this.wrong(key, 'true or false');
  }

  list(key: string): unknown[] {
    const value = this.raw(key) ?? [];
    if (Array.isArray(value)) return value;
    throw this.wrong(key, 'a list');
  }

  numbers(key: string, length: number, otherwise?: number[]): number[] {
    const values = otherwise && !this.has(key) ? otherwise : this.list(key);
    const fits = (value: unknown): value is number => typeof value === 'number' && Math.abs(value) <= LARGEST;
    if (values.length === length && values.every(fits)) return values;
    throw this.wrong(key, `${length} numbers`);
  }

  entry(key: string): SourceObject | undefined {
    return this.has(key) ? new SourceObject(this.file, `"${key}" of ${this.what}`, this.raw(key)) : undefined;
  }

  entries(key: string, noun: string): SourceObject[] {
    const what = `${noun} of ${this.what}`;
    return this.list(key).map((value) => new SourceObject(this.file, what, value));
  }
}

/** A property's value as text. */
export function propertyText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value ?? '');
}
