/**
 * Walks the schemas. Every field, event and action of every kind either makes two games that differ only in it play
 * differently, or is only seen or heard, or gets a warning with a reason. To add one, see `probes.ts`.
 */
import { expect, test } from 'vitest';
import { isObject, own, pointerOf, valueAt, type Path } from '../../engine/content/json-paths.ts';
import { schemaOf, type Schema } from '../../engine/content/walk-schema.ts';
import { FOR_SHOW } from '../../engine/playtest/gameplay-hash.ts';
import { EVENTS } from '../../schemas/rule-events.ts';
import { INPUTS, playDifferently, sceneOf, stage, SUBJECTS, VIEWS, type Files } from './probe-scene.ts';
import {
  ACTIONS,
  ALSO_FOR_SHOW,
  eventful,
  EVENT_NEEDS,
  every,
  MARKING,
  NEEDS,
  STRAY_EFFECTS,
  VALUES,
  type Needs,
} from './probes.ts';

function merged(base: unknown, over: unknown): unknown {
  if (!isObject(base) || !isObject(over) || ('by' in over && over.by !== base.by)) return over;
  const all = Object.keys({ ...base, ...over }).map((key) => [
    key,
    key in over ? merged(base[key], over[key]) : base[key],
  ]);
  return Object.fromEntries(all.filter(([, value]) => value !== null));
}

function withValue(holder: unknown, [key, ...rest]: Path, value: unknown): Files {
  const inner = rest.length > 0 ? withValue(own(holder, key), rest, value) : value;
  return Object.assign(Array.isArray(holder) ? [...holder] : { ...(holder as Files) }, { [key]: inner }) as Files;
}

/** `path` starts with the subject's file, and leads to the object that holds the field. */
function withNeeds(files: Files, path: Path, { beside = {}, subject = {}, files: others = {} }: Needs = {}): Files {
  const all = merged(merged(files, others), { [path[0]]: subject });
  return withValue(all, path, merged(valueAt(all, path) ?? {}, beside));
}

const stages = new Map<string, ReturnType<typeof stage>>();

function staged(files: Files, view: string) {
  const key = view + JSON.stringify(files);
  if (!stages.has(key)) stages.set(key, stage(files, view));
  return stages.get(key)!;
}

const failures: string[] = [];

/** Tries each value at a path until one has an effect, and returns the files with that one. */
function probe(
  name: string,
  base: Files,
  path: Path,
  values: unknown[],
  { tag, replaces }: { tag?: string; replaces?: string } = {},
): Files | undefined {
  const pointer = pointerOf([...path.slice(1), ...(tag ? [tag] : [])]);
  const fail = (why: string) => void failures.push(`${name} (${path[0]}#${pointer}) ${why}`);
  const refusedIn = new Set<string>();
  const cleared = replaces ? withValue(base, [...path.slice(0, -1), replaces], undefined) : base;
  for (const seed of INPUTS.keys())
    for (const view of VIEWS.filter((each) => !refusedIn.has(each)))
      for (const files of values.map((value) => withValue(cleared, path, value))) {
        const [without, withIt] = [staged(base, view), staged(files, view)];
        const error = [...without.problems, ...withIt.problems].find(({ severity }) => severity === 'error');
        if (error) return fail(`has a probe with an error: ${error.file}: ${error.message}`);
        const isRefused = withIt.problems.some(
          (problem) =>
            problem.file === path[0] && problem.pointer === pointer && problem.message.includes('does nothing here: '),
        );
        const hasEffect = playDifferently(without, withIt, seed, isRefused ? 45 : undefined);
        if (isRefused && hasEffect && !STRAY_EFFECTS.includes(name))
          return fail(`is refused in ${view}, but has an effect`);
        if (isRefused) refusedIn.add(view);
        else if (hasEffect) return files;
      }
  return refusedIn.size === VIEWS.length ? undefined : fail('has no effect in any probe, and is not refused');
}

function guesses({ field, type, enum: choices, default: usual }: Schema): unknown[] {
  if (field?.is === 'condition') return [false];
  if (field?.is !== 'number')
    return type === 'boolean' ? [!usual] : (choices ?? []).filter((choice) => choice !== usual);
  const { min = -Infinity, max = Infinity, blank, whole, unit } = field;
  const tries = unit ? [blank * 2 + 40, blank / 4] : [blank * 2 + (whole ? 1 : 0.5), 0];
  return tries.map((value) => Math.max(min, Math.min(max, whole ? Math.round(value) : value)));
}

/** An object that several fields share is walked under the first of them. An attack is walked for each way of making it. */
const walked = new Set<string>();

function isNew(schema: Schema, path: Path): boolean {
  const isAttack = schema.properties?.windUpCue && !path.includes('states') && !path.includes('phases');
  const key =
    isAttack && /^(enemies|heroes|weapons)/.test(`${path[0]}`)
      ? path.join()
      : JSON.stringify([
          schema.properties && Object.keys(schema.properties),
          schema.properties?.by,
          schema.properties?.do,
        ]);
  return !walked.has(key) && !!walked.add(key);
}

/** Probes what is inside the value at a path. `holder` is the name of its field, or its tag. */
function walk(kind: string, holder: string, files: Files, path: Path, schema: Schema): void {
  const entry = schema.items ?? (schema.field?.is === 'map' && schema.additionalProperties);
  if (entry)
    return walk(
      kind,
      holder,
      files,
      [
        ...path,
        schema.items ? (valueAt(files, path) as unknown[]).length - 1 : Object.keys(valueAt(files, path)!).at(-1)!,
      ],
      entry,
    );
  if (schema.field?.is === 'variants' && schema.field.tag === 'by' && (path.length === 2 || isNew(schema, []))) {
    const base = withValue(files, path, undefined);
    for (const option of schema.oneOf!) {
      const by = option.properties!.by.const!;
      const other = holder === 'move' ? withValue(base, path, { by: by === 'still' ? 'wander' : 'still' }) : base;
      const working = probe(`${kind}.${by}`, other, path, [{ by, ...ACTIONS[by] }], { tag: 'by' });
      if (working && (by !== 'player' || kind === 'heroes')) walk(kind, by, working, path, option);
    }
  }
  if (!schema.properties || schema.field || (path.length > 1 && !isNew(schema, path))) return;
  for (const [key, field] of Object.entries(schema.properties)) {
    const names = [...(path.length === 1 ? [`${kind}.${key}`] : []), `${holder}.${key}`];
    const isGiven = (table: Files) => [...names, key].find((name) => name in table);
    const isCommon = key in COMMON && schema.properties.do && holder !== 'damage';
    if (key === 'notes' || field.const || isCommon || (FOR_SHOW.has(key) && !names.some((name) => name in VALUES)))
      continue;
    if ((holder === 'rules' && key === 'on') || ALSO_FOR_SHOW.includes(names[0])) continue;
    const isWritten = names.some((name) => name in VALUES) || guesses(field).length === 0;
    const values = isWritten ? [VALUES[isGiven(VALUES)!]] : guesses(field);
    const needs = NEEDS[isGiven(NEEDS)!];
    const base = withNeeds(files, path, needs);
    const value =
      field.field?.is === 'map' && key === 'rules' ? [merged(valueAt(base, [...path, key]) ?? {}, values[0])] : values;
    const working = probe(names[0], base, [...path, key], value, needs);
    if (working) walk(kind, key, working, [...path, key], field);
  }
}

const ACTION = schemaOf('rooms').properties!.rules.additionalProperties as Schema;
/** The fields that say whom any action acts on. */
const COMMON = ACTION.properties!.then.items!.oneOf!.at(-1)!.properties!;

function walkRules(kind: string, scene: Files): void {
  const path = [SUBJECTS[kind], 'rules', 'probe'];
  const busy = withNeeds(scene, [path[0]], eventful(kind));
  for (const on of Object.keys(EVENTS)) {
    const { files = {}, subject } = EVENT_NEEDS[`${kind}.${on}`] ?? EVENT_NEEDS[on] ?? {};
    const known = Object.fromEntries(Object.entries(files).filter(([file]) => file in scene));
    probe(
      `${kind} on ${on}`,
      withNeeds(busy, [path[0]], { files: known, subject }),
      path,
      [{ on, then: MARKING.then }],
      { tag: 'on' },
    );
  }
  for (const option of ACTION.properties!.then.items!.oneOf!) {
    const name = option.properties!.do.const!;
    if (name === 'cue' || name === 'say') continue;
    const rule = !name.endsWith('Hit')
      ? every(100)
      : { on: ['projectiles', 'rooms'].includes(kind) ? 'beforeHit' : 'beforeHurt', then: [] };
    const base = withValue(withNeeds(scene, [path[0]], NEEDS[`${kind} does ${name}`] ?? NEEDS[`do ${name}`]), path, {
      ...rule,
      then: [{ do: 'cue' }],
    });
    const working = probe(`${kind} does ${name}`, base, [...path, 'then', 0], [{ do: name, ...ACTIONS[name] }], {
      tag: 'do',
    });
    if (working) walk(kind, name, working, [...path, 'then', 0], option);
  }
}

test.each(Object.keys(SUBJECTS))(
  'everything that %s accept has an effect, or is refused with a reason',
  (kind) => {
    failures.length = 0;
    const schema = schemaOf(kind as 'rooms');
    walk(kind, 'subject', sceneOf(kind), [SUBJECTS[kind]], schema);
    if (schema.properties!.rules) walkRules(kind, sceneOf(kind));
    stages.clear();
    expect(failures).toEqual([]);
  },
  60_000,
);
