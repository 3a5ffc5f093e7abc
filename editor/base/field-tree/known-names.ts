/** The ids and words that a field may hold. */
import { entriesOf, own, valueAt } from '../../../engine/content/json.ts';
import { definitionAt, pathOf } from '../../../engine/content/paths.ts';
import { gameWords } from '../../../engine/content/names-in-scope.ts';
import type { Game } from '../../../engine/game/game.ts';
import { TARGETS } from '../../../schemas/action.ts';
import type { Vocabulary } from '../../../schemas/fields.ts';
import { THING_KINDS, type Kind } from '../../../schemas/kinds.ts';
import { rootOf, rootNode, type FieldNode, type Texts } from './field-node.ts';

/** The game as a form sees it. */
export interface GameSources {
  texts: Texts;
  game: Game | null;
}

export function definitionsOf(texts: Texts, kinds: readonly Kind[]): { kind: Kind; id: string }[] {
  const all = [...texts.keys()].flatMap((file) => definitionAt(file) ?? []);
  return kinds.flatMap((kind) =>
    all.filter((found) => found.kind === kind).sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true })),
  );
}

export function keysOf(value: unknown): string[] {
  return entriesOf(value).map(([key]) => String(key));
}

/** A definition's fields, with its parents' merged in. */
export function mergedOf(texts: Texts, kind: Kind | 'game', id: unknown): unknown {
  return typeof id === 'string' ? rootNode(texts, pathOf(kind, id))?.value : undefined;
}

/** The room of the game that a playtest starts in, unless that is written in place or generated. */
export function startingRoom(texts: Texts, playtest: unknown): string | undefined {
  const floor = own(playtest, 'floor') ?? own(mergedOf(texts, 'game', 'game'), 'firstFloor');
  const room = own(playtest, 'room') ?? valueAt(mergedOf(texts, 'floors', floor), ['rooms', 0, 'room']);
  return typeof room === 'string' ? room : undefined;
}

/** The things placed in a room, or in a playtest and its room. */
export function thingsOf(texts: Texts, root: FieldNode): unknown[] {
  const started = definitionAt(root.file)?.kind === 'playtests' ? startingRoom(texts, root.value) : undefined;
  return [root.value, own(root.value, 'room'), mergedOf(texts, 'rooms', started)]
    .flatMap((holder) => entriesOf(own(holder, 'things')))
    .map(([, thing]) => thing);
}

export function thingNames(texts: Texts, root: FieldNode): string[] {
  return thingsOf(texts, root)
    .map((thing) => own(thing, 'name'))
    .filter((name) => typeof name === 'string');
}

export function wordsFor({ texts, game }: GameSources, of: Vocabulary, node: FieldNode): string[] {
  const root = rootOf(node);
  const pictures = (sprite: unknown): string[] => [
    ...keysOf(own(sprite, 'frames')),
    ...keysOf(own(sprite, 'animations')),
  ];
  switch (of) {
    case 'stat':
    case 'pool':
    case 'slot':
    case 'control':
    case 'rarity':
      return game ? gameWords(game.settings, of) : [];
    case 'variable':
      return keysOf(own(root.value, 'vars') ?? valueAt(root.value, ['room', 'vars']));
    case 'state':
      return keysOf(own(root.value, 'states'));
    case 'frame':
      return keysOf(own(root.value, 'frames'));
    case 'tile':
      return pictures(mergedOf(texts, 'sprites', own(root.value, 'sprite')));
    case 'thing':
      return ['hero', ...thingNames(texts, root)];
    case 'target':
      return [...TARGETS, ...thingNames(texts, root)];
  }
}

/** For the `vars` that a thing is placed or spawned with, the variables of its actor. */
export function givenVariables(texts: Texts, map: FieldNode): string[] | undefined {
  const actor = own(map.holder?.value, 'is') ?? own(map.holder?.value, 'what');
  if (map.path.at(-1) !== 'vars' || actor === undefined) return undefined;
  return THING_KINDS.flatMap((kind) => keysOf(own(mergedOf(texts, kind, actor), 'vars')));
}

/** Every tag that some actor or effect has. */
export function tagsIn(game: Game | null): string[] {
  return [
    ...new Set([...(game?.actors.values() ?? []), ...(game?.effects.values() ?? [])].flatMap(({ tags }) => tags)),
  ];
}
