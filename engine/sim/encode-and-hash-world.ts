/** One encoding of the world serves saves and the hash. Plain JSON would lose `Infinity`, maps and typed arrays. */
import { latestVersion, migrate } from '../game/run-migrations.ts';
import { SHOT_COLUMNS } from './shots/shot-typed-arrays.ts';
import { hashText } from './deterministic-math.ts';
import { WORLD_MIGRATIONS, type Saved } from './world-migrations.ts';
import type { World } from './world.ts';

const WORLD_VERSION = latestVersion(WORLD_MIGRATIONS);

/** The world's state alone: no events, and no spare room in the shots' arrays. */
function stateOf(world: World): World {
  const shots = { ...world.shots };
  for (const column of SHOT_COLUMNS) shots[column] = shots[column].subarray(0, shots.count);
  return { ...world, shots, events: [], queue: [] };
}

export function copyWorld(world: World): World {
  return structuredClone(stateOf(world));
}

/** Every list starts with a letter that says what it is, so no key or text of the content can be mistaken for a tag. */
function encode(value: unknown): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value : ['n', String(value)];
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Float64Array) return ['f', ...Array.from(value, encode)];
  if (value instanceof Map) return ['m', ...Array.from(value as Map<unknown, unknown>, (entry) => encode(entry))];
  if (Array.isArray(value)) return ['a', ...value.map(encode)];
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, encode(field)]));
}

function decode(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (!Array.isArray(value))
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, decode(field)]));
  const items = value.slice(1).map(decode);
  if (value[0] === 'n') return Number(items[0]);
  if (value[0] === 'f') return Float64Array.from(items as number[]);
  return value[0] === 'm' ? new Map(items as [unknown, unknown][]) : items;
}

export function encodeWorld(world: World): string {
  return JSON.stringify({ version: WORLD_VERSION, world: encode(stateOf(world)) });
}

/** Throws if the text is not a world, or is one from a newer release. */
export function decodeWorld(text: string): World {
  const { version, world } = JSON.parse(text) as { version?: unknown; world?: unknown };
  const migrated = migrate(decode(world) as Saved, version, WORLD_MIGRATIONS);
  if (migrated.status === 'newer')
    throw new Error(`This save has version ${Number(version)}, and this release reads up to ${WORLD_VERSION}.`);
  if (migrated.status === 'unreadable' || typeof world !== 'object') throw new Error('This is not a saved world.');
  return migrated.data as unknown as World;
}

export function hashWorld(world: World): string {
  const text = encodeWorld(world);
  return [0, 1].map((salt) => (hashText(text, salt) >>> 0).toString(16).padStart(8, '0')).join('');
}
