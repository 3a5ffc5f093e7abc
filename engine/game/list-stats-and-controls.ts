import type { Text } from '../../schemas/fields.ts';
import type { Control, Settings } from '../../schemas/game.ts';
import { ENGINE_CONTROLS, ENGINE_STATS } from '../../schemas/vocabulary.ts';

/** The stat that comes with a pool. */
export function maximumOf(pool: string): string {
  return `max${pool.charAt(0).toUpperCase()}${pool.slice(1)}`;
}

/** Each pool, with the stat that is its maximum. */
export function poolsOf(settings: Pick<Settings, 'stats'>): Map<string, string> {
  const declared = Object.keys(settings.stats).filter((stat) => settings.stats[stat].pool);
  return new Map(['life', ...declared].map((pool) => [pool, maximumOf(pool)]));
}

/** Every stat of a game: the engine's, the declared ones, the maximum of each pool, and those that its settings bring. */
export function statsOf(settings: Pick<Settings, 'stats' | 'respawn' | 'gravityTurns'>): string[] {
  const brought = [
    ...(settings.respawn?.lives === undefined ? [] : ['lives']),
    ...(settings.gravityTurns ? ['gravityDeg'] : []),
  ];
  const declared = Object.keys(settings.stats);
  return [...new Set([...Object.keys(ENGINE_STATS), ...declared, ...poolsOf(settings).values(), ...brought])];
}

/** The gamepad button that each of the engine's controls gets, if it has none and that one is free. */
export const USUAL_BUTTONS: ReadonlyMap<string, Control['pad'][number]> = new Map([
  ['up', 'up'],
  ['down', 'down'],
  ['left', 'left'],
  ['right', 'right'],
  ['jump', 'a'],
  ['interact', 'x'],
  ['prevWeapon', 'leftBumper'],
  ['nextWeapon', 'rightBumper'],
  ['inventory', 'select'],
]);

/** Every control of a game: the declared ones, and those of the engine's whose keys they leave free. */
export function controlsOf(settings: Pick<Settings, 'controls'>): Map<string, Control> {
  const controls = new Map(Object.entries(settings.controls));
  const taken = new Set([...controls.values()].flatMap((control) => control.keys));
  for (const [name, { keys }] of Object.entries(ENGINE_CONTROLS)) {
    if (!controls.has(name)) controls.set(name, { keys: keys.filter((key) => !taken.has(key)), pad: [] });
  }
  return controls;
}

/** A text in the first of these languages that it has, or else in any. */
export function inLanguage(text: Text | undefined, languages: readonly string[]): string | undefined {
  if (typeof text !== 'object') return text;
  const language = languages.find((code) => Object.hasOwn(text, code));
  return language === undefined ? Object.values(text)[0] : text[language];
}
