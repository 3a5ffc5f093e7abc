/** A hash of all that decides how a game plays. Art, sound, text and playtests are no part of it. */
import type { Content } from '../../schemas/content.ts';
import { EFFECT_KINDS, THING_KINDS } from '../../schemas/kinds.ts';
import type { PlaytestInput } from '../../schemas/playtest.ts';
import { hashText } from '../sim/index.ts';

const PLAYED = [...THING_KINDS, ...EFFECT_KINDS, 'projectiles', 'rooms', 'floors', 'loot', 'tilesets'] as const;

function words(...lines: string[]): Set<string> {
  return new Set(lines.flatMap((line) => line.split(' ')));
}

/** Fields that are only seen or heard. If one is missing here, changing it makes recordings stale needlessly. */
export const FOR_SHOW = words(
  'title name description label text colour tint sprite icon door background music opacity animation drawn boss',
  'cue cues windUpCue chargeCue light layers markers imported importedId savedGenerate',
  'tiles edges joins under scatter scatterChance crown shadow glows backdrops darkness',
  'speaker portrait picture narration lockedText screenTint',
  'languages controls touchControls hud screens words storageKey endless skipReward',
);
/** Fields whose keys are the designer's own names, and so may be any word. */
const MAPS = words(
  'stats caps vars rules attacks phases uses modifiers cost gain legend slots rarities roles enemies',
  'states attackModifiers shotRules damageTaken pages choices gameVars',
);

function isShown(value: unknown): boolean {
  return typeof value === 'object' && value !== null && 'do' in value && (value.do === 'cue' || value.do === 'say');
}

function isPlayed(owner: object, key: string): boolean {
  // Two of those names do affect play: links use a placed thing's `name`, and a shot's `scatter` is its spread.
  return !FOR_SHOW.has(key) || (key === 'name' && 'at' in owner) || (key === 'scatter' && 'projectile' in owner);
}

function playedPart(value: unknown, isMap: boolean = false): unknown {
  if (typeof value !== 'object' || value === null) return typeof value === 'number' ? String(value) : value;
  if (Array.isArray(value)) return value.filter((item) => !isShown(item)).map((item) => playedPart(item));
  const entries: [string, unknown][] = Object.entries(value);
  // Rules and phases run in the order of their map, but the order of an object's fields means nothing.
  if (isMap) return entries.map(([key, child]) => [key, playedPart(child)]);
  return entries
    .filter(([key, child]) => child !== undefined && isPlayed(value, key))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, child]) => [key, playedPart(child, MAPS.has(key))]);
}

function hashOf(value: unknown): string {
  const text = JSON.stringify(value);
  return [0, 1].map((salt) => (hashText(text, salt) >>> 0).toString(16).padStart(8, '0')).join('');
}

/** It changes with any edit of a playtest's inputs, but not with their layout. */
export function inputsHash(inputs: readonly PlaytestInput[]): string {
  return hashOf(playedPart(inputs));
}

const hashes = new WeakMap<Content, string>();

export function contentHash(content: Content): string {
  const known = hashes.get(content);
  if (known !== undefined) return known;
  // A game with no panels has the hash that release 0.1 gave it.
  const kinds = Object.keys(content.panels).length > 0 ? [...PLAYED, 'panels' as const] : PLAYED;
  const definitions = kinds.map((kind) =>
    Object.keys(content[kind])
      .sort()
      .map((id) => [id, playedPart(content[kind][id])]),
  );
  const hash = hashOf([playedPart(content.game), definitions]);
  hashes.set(content, hash);
  return hash;
}
