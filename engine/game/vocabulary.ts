import type { Text } from '../../schemas/fields.ts';
import type { Control, Settings } from '../../schemas/game.ts';
import { ENGINE_CONTROLS, ENGINE_STATS } from '../../schemas/vocabulary.ts';

/** Each pool, with the stat that is its maximum. */
export function poolsOf(settings: Pick<Settings, 'stats'>): Map<string, string> {
  const declared = Object.keys(settings.stats).filter((stat) => settings.stats[stat].pool);
  return new Map(['life', ...declared].map((pool) => [pool, `max${pool.charAt(0).toUpperCase()}${pool.slice(1)}`]));
}

/** Every stat of a game: the engine's, the declared ones, and the maximum of each pool. */
export function statsOf(settings: Pick<Settings, 'stats'>): string[] {
  return [...new Set([...Object.keys(ENGINE_STATS), ...Object.keys(settings.stats), ...poolsOf(settings).values()])];
}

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
