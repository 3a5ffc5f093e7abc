/** Multiplies every length and speed in pixels, so that a copy covers as many cells as it did in its own game. */
import { BLANK, type FieldInfo } from '../../schemas/fields.ts';
import { ENGINE_STATS } from '../../schemas/vocabulary.ts';
import { setValue } from '../content/edit-json-text.ts';
import { isObject, own, valueAt, type JsonObject, type Path } from '../content/json-paths.ts';
import { expressionsAt } from '../content/references-in-file.ts';
import { resolve } from '../content/load-stages/resolve-defaults-and-blanks.ts';
import { schemaOf, siteAt, sitesIn, type Site } from '../content/walk-schema.ts';
import { USUAL_RANGE } from '../sim/index.ts';
import { mergeLineage, withText, type Written } from './read-written-definitions.ts';

type NumberField = Extract<FieldInfo, { is: 'number' }>;

const STATS_IN_PIXELS = Object.keys(ENGINE_STATS).filter((stat) => ENGINE_STATS[stat].unit?.startsWith('px'));
const CHANGES_IN_PIXELS: readonly unknown[] = ['knockback', 'speed', 'range'];

const NUMBER = String.raw`\d+(?:\.\d+)?`;
/** What an expression can read that is in pixels, with the plain number that it is compared to, if that is all. */
const READING = new RegExp(
  String.raw`((?<![\p{L}\p{N}_])distance\s*\([^()]*\)|(?<![\p{L}\p{N}_])(?!event\.)[\p{L}\p{N}_]+\.(?:velocity[XY]?|${STATS_IN_PIXELS.join('|')})(?![\p{L}\p{N}_]))` +
    String.raw`(?:(\s*(?:[<>]=?|[=!]=)\s*-?)(${NUMBER})(?=\s*(?:$|[&|?),])))?`,
  'gu',
);
const COUNT_WITHIN = /(count\s*\(\s*(?:'[^']*'|"[^"]*")\s*,\s*)((?:[^()]|\([^()]*\))+)\)/g;

function times(value: number, ratio: number): number {
  return Number((value * ratio).toPrecision(6));
}

function multiplied(expression: string, ratio: number): string {
  if (new RegExp(`^${NUMBER}$`).test(expression)) return String(times(Number(expression), ratio));
  return `${/^[\p{L}\p{N}_.]+$/u.test(expression) ? expression : `(${expression})`} * ${times(1, ratio)}`;
}

/** The expression goes on reckoning in the pixels that it was written for, which its variables are in too. */
function inOldPixels(expression: string, ratio: number): string {
  return expression
    .replaceAll(READING, (_all, reading: string, compares: string | undefined, limit: string, at: number) => {
      const standsAlone = /(^|[&|?:(,])\s*$/.test(expression.slice(0, at));
      if (compares !== undefined && standsAlone) return reading + compares + times(Number(limit), ratio);
      return `(${reading} / ${times(1, ratio)})${compares === undefined ? '' : compares + limit}`;
    })
    .replaceAll(COUNT_WITHIN, (_all, start: string, within: string) => `${start}${multiplied(within, ratio)})`);
}

/** Some numbers have no unit of their own, but that of the stat or the attack's number that they change. */
function isInPixels(field: NumberField, path: Path, whole: JsonObject): boolean {
  if (field.unit) return field.unit.startsWith('px');
  const [last, holder, map] = [path.at(-1), path.at(-2), path.at(-3)];
  const isStat = (name: unknown): boolean => STATS_IN_PIXELS.some((stat) => stat === name);
  if (holder === 'stats') return isStat(last);
  if (last !== 'add' && last !== 'min' && last !== 'max' && last !== 'value') return false;
  if (map === 'modifiers' || map === 'caps') return isStat(holder);
  if (path.at(-4) === 'attackModifiers') return CHANGES_IN_PIXELS.includes(holder);
  return isStat(valueAt(whole, [...path.slice(0, -1), 'stat']));
}

function scaledNumber(value: unknown, field: NumberField, ratio: number): unknown {
  if (typeof value === 'string') return value === BLANK ? value : multiplied(value, ratio);
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, scaledNumber(item, field, ratio)]));
  if (typeof value !== 'number') return value;
  const scaled = field.whole ? Math.round(value * ratio) : times(value, ratio);
  return Math.min(field.max ?? Infinity, Math.max(field.min ?? -Infinity, scaled));
}

function scaledAt(site: Site, whole: JsonObject, ratio: number): unknown {
  const { field } = site.schema;
  const [expression] = expressionsAt(site);
  const value = expression ? inOldPixels(expression.source, ratio) : site.value;
  return field?.is === 'number' && isInPixels(field, site.path, whole) ? scaledNumber(value, field, ratio) : value;
}

/** A default is in pixels too, so it is written out, unless a parent's copy has it. */
function defaultEdits(written: Written, merged: JsonObject, ratio: number): [Path, unknown][] {
  const schema = schemaOf(written.kind);
  const resolved = resolve(schema, merged, [], new Map());
  return sitesIn(schema, resolved, (value) => typeof value === 'number' && value !== 0).flatMap((site) => {
    const scaled = scaledAt(site, merged, ratio);
    if (scaled === site.value || valueAt(merged, site.path) !== undefined) return [];
    const holder = site.path.slice(0, -1);
    const { field } = siteAt(schema, resolved, holder)?.declared ?? {};
    const tags = field?.is === 'variants' ? [[...holder, field.tag]] : [];
    const unwritten = tags.filter((path) => valueAt(merged, path) === undefined);
    return [
      ...unwritten.map((path): [Path, unknown] => [path, valueAt(resolved, path)]),
      [site.path, scaled] as [Path, unknown],
    ];
  });
}

/** `parents` are its parents' copies, already scaled, nearest first. `falls` is whether the game is seen from the side. */
export function scaledLengths(written: Written, parents: readonly Written[], ratio: number, falls: boolean): Written {
  const merged = mergeLineage([written, ...parents]);
  const edits = sitesIn(schemaOf(written.kind), written.value).flatMap((site): [Path, unknown][] => {
    const scaled = scaledAt(site, merged, ratio);
    return scaled === site.value ? [] : [[site.path, scaled]];
  });
  edits.push(...defaultEdits(written, merged, ratio));
  for (const { path } of sitesIn(schemaOf(written.kind), written.value, isObject)) {
    const attack = path.at(-2) === 'attacks' ? valueAt(merged, path) : undefined;
    if (isObject(attack) && attack.range === undefined && attack.strike === undefined)
      edits.push([[...path, 'range'], times(USUAL_RANGE, ratio)]);
  }
  // A jump clears as many cells only if the gravity that it has by default grows with it.
  if (falls && own(merged.stats, 'jump') !== undefined && own(merged.stats, 'gravity') === undefined)
    edits.push([['stats', 'gravity'], times(ENGINE_STATS.gravity.blank ?? 0, ratio)]);
  return withText(
    written,
    edits.reduce((text, [path, value]) => setValue(text, path, value), written.text),
  );
}
