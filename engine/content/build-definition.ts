import type { Definitions } from '../../schemas/content.ts';
import { BLANK } from '../../schemas/fields.ts';
import type { Settings } from '../../schemas/game.ts';
import { numberAt, type Blank, type StatDefaults } from './list-blanks-and-drafts.ts';
import { isObject, startsWith, valueAt, type JsonObject, type Path } from './json-paths.ts';
import type { FileKind } from './classify-file-paths.ts';
import type { ValueProblem } from './problem.ts';
import { inherit } from './load-stages/merge-with-parent.ts';
import type { Source } from './load-stages/parse-source-file.ts';
import { resolve } from './load-stages/resolve-defaults-and-blanks.ts';
import { schemaProblems } from './load-stages/validate-against-schema.ts';
import { schemaOf, sitesIn, type Schema, type Site } from './walk-schema.ts';

export type Resolved = Definitions & { game: Settings };

/** One readable file, with its parents merged in. It depends on no file but those. */
export interface Definition<K extends FileKind = FileKind> {
  kind: K;
  id: string;
  source: Source;
  parent?: Definition;
  /** False when a parent is missing or unreadable. A field that seems to be missing may then be in that parent. */
  whole: boolean;
  merged: JsonObject;
  /** The resolved value. It always has the right type, with stand-ins at the paths where what is written is invalid. */
  value: Resolved[K];
  invalid: Path[];
  /** The fields of `value` that checks look at. */
  sites: Site[];
  /** The paths of the pictures and sounds that it names. */
  assets: string[];
  problems: ValueProblem[];
  /** The open numbers that this file itself writes. */
  blanks: Blank[];
}

/** Inherits, validates and resolves. `parent` is null when the file names one that cannot be had. */
export function define(
  source: Source,
  written: JsonObject,
  parent: Definition | null | undefined,
  defaults: StatDefaults,
): Definition {
  const { kind, id } = source;
  const schema = schemaOf(kind);
  const { $schema: _schema, extends: _extends, ...fields } = written;
  const whole = parent === undefined || parent?.whole === true;

  const merged = inherit(schema, parent?.merged, fields) as JsonObject;
  const mergedSites = sitesIn(schema, merged);
  const problems = schemaProblems(mergedSites, whole && !parent?.invalid.length);
  // What a child lacks may be in a field that its parent misspells, so only the parent is blamed.
  const unsure = whole && !parent?.invalid.length ? [] : mergedSites.flatMap(missingAt);
  const invalid = [...problems.flatMap((problem) => problem.invalid), ...unsure];
  const value = resolve(schema, merged, invalid, defaults) as Definition['value'];

  const blanks = mergedSites
    .filter((site) => typeof site.value !== 'number')
    .flatMap((site) => numberAt(source, site, defaults) ?? [])
    .filter((blank) => valueAt(fields, blank.path) !== undefined);
  const sites = sitesIn(schema, value, isWorthChecking).filter(
    (site) => typeof site.value !== 'number' || valueAt(merged, site.path) !== undefined,
  );
  return {
    kind,
    id,
    source,
    parent: parent ?? undefined,
    // A misspelt "extends" leaves as much unknown as a missing parent.
    whole: whole && !invalid.some((path) => path[0] === 'extends'),
    merged,
    value,
    invalid,
    sites,
    assets: sites.filter((site) => site.schema.field?.is === 'file').map((site) => `${kind}/${String(site.value)}`),
    problems: [...problems, ...blanks.filter((blank) => blank.state === 'blank').map(blankWarning)],
    blanks,
  };
}

/** The required fields that an object lacks. */
function missingAt({ schema, value, path }: Site): Path[] {
  if (!isObject(value) || schema.field?.is === 'number') return [];
  return (schema.required ?? []).filter((key) => !Object.hasOwn(value, key)).map((key) => [...path, key]);
}

/** A room may have tens of thousands of things, so empty maps and numbers other than times are not kept for the checks. */
function isWorthChecking(value: unknown, schema: Schema, declared: Schema): boolean {
  const field = schema.field ?? declared.field;
  if (field?.is === 'map') return Object.keys(value as object).length > 0;
  if (field?.is === 'number') return typeof value === 'string' || field.unit === 'ms';
  return field !== undefined && typeof value !== 'boolean';
}

export function isKind<K extends FileKind>(
  definition: Definition,
  ...kinds: readonly K[]
): definition is Definition<K> {
  return kinds.some((kind) => kind === definition.kind);
}

/** Whether the value at a path is a stand-in, or inside one. */
export function isStandIn({ invalid }: Definition, path: Path): boolean {
  return invalid.some((prefix) => startsWith(path, prefix));
}

/** Whether a check can trust the value at a path: no part of it is a stand-in, and every parent was read. */
export function isCertain(definition: Definition, path: Path = []): boolean {
  return definition.whole && !definition.invalid.some((other) => startsWith(path, other) || startsWith(other, path));
}

function blankWarning({ path, used }: Blank): ValueProblem {
  const message = `"${path.at(-1)}" is still blank ("${BLANK}"), and plays as ${used}. Give it a number, or a draft such as { "draft": ${used} }.`;
  return { severity: 'warning', path, message };
}
