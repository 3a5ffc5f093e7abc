import { valueAt } from '../../../engine/content/json-paths.ts';
import { definitionAt, pathOf } from '../../../engine/content/classify-file-paths.ts';
import type { Game } from '../../../engine/game/game.ts';
import { inLanguage } from '../../../engine/game/list-stats-and-controls.ts';
import type { Text } from '../../../schemas/fields.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import type { Subject } from './editor-state.ts';

export const KIND_TITLES: Readonly<Record<Kind | 'game', string>> = {
  rooms: 'Rooms',
  enemies: 'Enemies',
  weapons: 'Weapons',
  relics: 'Relics',
  equipment: 'Equipment',
  heroes: 'Heroes',
  props: 'Props',
  projectiles: 'Projectiles',
  statuses: 'Statuses',
  floors: 'Floors',
  loot: 'Loot',
  panels: 'Panels',
  tilesets: 'Tilesets',
  sprites: 'Sprites',
  sounds: 'Sounds',
  music: 'Music',
  playtests: 'Playtests',
  targets: 'Targets',
  game: 'Game',
};

export function fileOf({ kind, id }: Subject): string {
  return pathOf(kind, id);
}

export function subjectOf(file: string): Subject | null {
  if (file === 'game.json') return { kind: 'game', id: 'game' };
  return file.endsWith('.json') ? definitionAt(file) : null;
}

/** The resolved definition. It stays the same object until it, or something that it inherits, is edited. */
export function definitionOf(game: Game | null, { kind, id }: Subject): unknown {
  return kind === 'game' ? game?.settings : valueAt(game?.content[kind], [id]);
}

/** Text in the game's first language. */
export function wordsOf(game: Game | null, text: Text | undefined): string | undefined {
  return inLanguage(text, game?.settings.languages ?? ['en']);
}

/** The name that players see, or else the id. */
export function nameOf(game: Game | null, subject: Subject): string {
  const name = valueAt(definitionOf(game, subject), [subject.kind === 'game' ? 'title' : 'name']);
  return wordsOf(game, name as Text | undefined) ?? subject.id;
}

/** `stem`, or the first of `stem2`, `stem3`… that is free. Ids are unique ignoring case. */
export function freeId(texts: ReadonlyMap<string, string>, kind: Kind, stem: string): string {
  const taken = new Set([...texts.keys()].map((path) => path.toLowerCase()));
  let id = stem;
  for (let count = 2; taken.has(pathOf(kind, id).toLowerCase()); count++) id = `${stem}${count}`;
  return id;
}
