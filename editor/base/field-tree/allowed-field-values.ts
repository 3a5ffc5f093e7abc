/** The ids and words that a field may hold. */
import { entriesOf, own, valueAt } from '../../../engine/content/json-paths.ts';
import { definitionAt, pathOf } from '../../../engine/content/classify-file-paths.ts';
import { gameWords } from '../../../engine/content/names-in-scope.ts';
import { schemaOf, sitesIn } from '../../../engine/content/walk-schema.ts';
import { entrancesOf } from '../../../engine/game/entrances.ts';
import { homeFloorOf, type Game } from '../../../engine/game/game.ts';
import { TARGETS } from '../../../schemas/action.ts';
import type { Vocabulary } from '../../../schemas/fields.ts';
import { EFFECT_KINDS, THING_KINDS, type Kind } from '../../../schemas/kinds.ts';
import { HIT_TAGS } from '../../../schemas/vocabulary.ts';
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

/** Whose state a field names: a way's is always the actor's own, and an action's is its target's. */
export function stateOwnerOf({ holder }: FieldNode): unknown {
  return (own(holder?.value, 'do') === 'enter' && own(holder?.value, 'to')) || 'self';
}

export function isActorFile(file: string): boolean {
  return THING_KINDS.some((kind) => kind === definitionAt(file)?.kind);
}

/** The states that a thing may have, by the word that a field calls it. */
export function statesOf({ texts, game }: GameSources, node: FieldNode, thing: unknown): string[] {
  if (thing === 'self' && isActorFile(node.file)) return keysOf(own(rootOf(node).value, 'states'));
  if (thing === 'hero') return keysOf(own(mergedOf(texts, 'heroes', game?.settings.hero), 'states'));
  return [...new Set([...(game?.actors.values() ?? [])].flatMap(({ states }) => keysOf(states)))];
}

/** The named things of the floor that an exit names, or else of the exit's own floor, or of any. */
function entrancesFor(game: Game, { holder, file }: FieldNode): string[] {
  const { kind, id = '' } = definitionAt(file) ?? {};
  const room = kind === 'rooms' ? game.rooms.get(id) : undefined;
  const named = own(holder?.value, 'leadsTo') ?? own(holder?.value, 'floor') ?? (room && homeFloorOf(game, room));
  const floors = typeof named === 'string' ? [named] : [...game.floors.keys()];
  return [...new Set(floors.flatMap((floor) => entrancesOf(game, floor).map(({ name }) => name)))];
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
    case 'gameVar':
      return game ? gameWords(game.settings, of) : [];
    case 'variable':
      return keysOf(own(root.value, 'vars') ?? valueAt(root.value, ['room', 'vars']));
    case 'state':
      return statesOf({ texts, game }, node, stateOwnerOf(node));
    case 'page':
      return keysOf(own(root.value, 'pages'));
    case 'entrance':
      return game ? entrancesFor(game, node) : [];
    case 'frame':
      return keysOf(own(root.value, 'frames'));
    case 'tile':
      return pictures(
        mergedOf(
          texts,
          'sprites',
          valueAt(root.value, [...node.path.slice(0, 2), 'sprite']) ?? own(root.value, 'sprite'),
        ),
      );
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

/** The tags that a hit may have: the game's kinds of damage, the engine's tags, and the ids of what attacks. */
export function hitTagsIn(game: Game | null): string[] {
  const written = ([...THING_KINDS, ...EFFECT_KINDS, 'projectiles', 'tilesets'] as const).flatMap((kind) => {
    // An actor's own tags say what it is, and are no part of its hits.
    const depth = THING_KINDS.some((actors) => actors === kind) ? 2 : 0;
    return Object.values<unknown>(game?.content[kind] ?? {})
      .flatMap((value) => sitesIn(schemaOf(kind), value, (held) => typeof held === 'string'))
      .filter(({ path }) => path.at(-2) === 'tags' && path.length > depth)
      .map(({ value }) => String(value));
  });
  const armed = [...(game?.effects.values() ?? [])].filter(({ attack, use }) => attack ?? use?.attack);
  const ids = [...armed.map(({ id }) => id), ...(game?.projectiles.keys() ?? [])];
  return [...new Set([...written, ...Object.keys(HIT_TAGS), ...ids])];
}

/** Every tag that some actor or effect has. */
export function tagsIn(game: Game | null): string[] {
  return [
    ...new Set([...(game?.actors.values() ?? []), ...(game?.effects.values() ?? [])].flatMap(({ tags }) => tags)),
  ];
}
