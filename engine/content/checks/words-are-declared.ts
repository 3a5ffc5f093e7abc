import { TARGETS } from '../../../schemas/action.ts';
import type { Vocabulary } from '../../../schemas/fields.ts';
import { isKind, type Definition } from '../build-definition.ts';
import { entranceNamesAt, floorBeside } from '../entrance-names.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import type { Path } from '../json-paths.ts';
import { wordsAt } from '../references-in-file.ts';
import type { ValueProblem } from '../problem.ts';
import {
  DECLARED_IN,
  declaredNames,
  keysAt,
  ownStatesAt,
  statesOf,
  thingNamesOf,
  tileNamesOf,
  variablesOf,
  type GameVocabulary,
  type NamesInScope,
} from '../names-in-scope.ts';
import { didYouMean, listed, quote } from '../message-wording.ts';

export function* checkVocabularies(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  const known = new Map<string, NamesInScope>();
  for (const { path, part, name, of } of definition.sites.flatMap(wordsAt)) {
    const within = of === 'tile' ? spriteAt(definition, path) : of === 'entrance' && floorBeside(definition, path);
    const scope = `${of} ${within}`;
    if (!known.has(scope)) known.set(scope, namesOf(of, definition, path, lookup));
    // A way out of a state, and an action on self, can only mean one of the actor's own.
    const names = (of === 'state' && ownStatesAt(definition, path)) || known.get(scope);
    if (!names || names.includes(name)) continue;
    const isStat = of === 'pool' && declaredNames(lookup, 'stat')?.includes(name);
    yield {
      path,
      part,
      message: isStat
        ? explainNoPool(name, names)
        : explainUnknown(of, name, names, definition, path, declaredNames(lookup, 'gameVar')),
    };
  }
}

function explainUnknown(
  of: Vocabulary,
  name: string,
  names: readonly string[],
  definition: Definition,
  path: Path,
  gameVars: NamesInScope,
): string {
  if (of === 'variable' && gameVars?.includes(name))
    return `${quote(name)} is a variable of the game. Write "gameVar" in place of "var".`;
  if (of === 'gameVar' && name.startsWith('game.'))
    return `only an expression starts a variable with "game.". Write ${quote(name.slice('game.'.length))}.`;
  const [guess, remedy] = [didYouMean(name, names), advice(of, name, names, definition, path)];
  // A word that is near a known one may still be a new one of the game's.
  const alternative = of in DECLARED_IN ? ` If not, ${remedy.charAt(0).toLowerCase()}${remedy.slice(1)}` : '';
  return `unknown ${of} ${quote(name)}.${guess ? guess + alternative : ` ${remedy}`}`;
}

/** What to write in game.json so that a word exists. */
export function howToDeclare(of: GameVocabulary, name: string): string {
  const entry = {
    stat: '{}',
    pool: '{ "pool": true }',
    slot: '{}',
    control: '{ "keys": ["KeyX"] }',
    rarity: '{ "weight": 1 }',
    gameVar: '{}',
  }[of];
  return `Declare it in game.json: "${DECLARED_IN[of]}": { ${quote(name)}: ${entry} }.`;
}

function namesOf(of: Vocabulary, definition: Definition, path: Path, lookup: GameLookup): NamesInScope {
  switch (of) {
    case 'stat':
    case 'pool':
    case 'slot':
    case 'control':
    case 'rarity':
    case 'gameVar':
      return declaredNames(lookup, of);
    case 'page':
      return isKind(definition, 'panels') ? keysAt(definition, ['pages'], definition.value.pages) : undefined;
    case 'variable':
      return variablesOf(definition);
    case 'state':
      return statesOf(lookup);
    case 'entrance':
      return entranceNamesAt(definition, path, lookup);
    case 'frame':
      return isKind(definition, 'sprites') ? keysAt(definition, ['frames'], definition.value.frames) : undefined;
    case 'tile':
      // A tileset with no sprite has its own check, which says so once rather than for every tile.
      return tileNamesOf(lookup.get('sprites', spriteAt(definition, path)));
    case 'thing':
    case 'target': {
      const named = isKind(definition, 'rooms', 'playtests') ? thingNamesOf(definition, lookup) : [];
      return named && [...(of === 'thing' ? ['hero'] : TARGETS), ...named];
    }
  }
}

/** The sprite that a tile in a tileset's legend is from: its terrain's own, or else the tileset's. */
function spriteAt(definition: Definition, path: Path): string | undefined {
  if (!isKind(definition, 'tilesets')) return undefined;
  return definition.value.legend[path[1]].sprite ?? definition.value.sprite;
}

function advice(of: Vocabulary, name: string, names: readonly string[], definition: Definition, path: Path): string {
  switch (of) {
    case 'stat': {
      const pool = /^max(\p{Lu}.*)$/u.exec(name)?.[1].replace(/^./u, (initial) => initial.toLowerCase());
      return pool ? `It comes with the pool ${quote(pool)}. ${howToDeclare('pool', pool)}` : howToDeclare(of, name);
    }
    case 'pool':
    case 'slot':
    case 'control':
    case 'rarity':
    case 'gameVar':
      return howToDeclare(of, name);
    case 'page':
      return `This panel's pages are ${listed(names, 'and')}.`;
    case 'variable':
      return `Add it beside the rules: "vars": { ${quote(name)}: 0 }.`;
    case 'state':
      return names.length > 0 ? `Use one of ${listed(names)}.` : `Add it to the "states" of an actor.`;
    case 'entrance': {
      const floor = floorBeside(definition, path);
      const where = floor === undefined ? 'on this floor' : `on the floor ${quote(floor)}`;
      return `Give the thing that he arrives at, ${where}, "name": ${quote(name)}.${floor === undefined ? ' If it is on another floor, name that floor too.' : ''}`;
    }
    case 'frame':
      return names.length > 0 ? `This sprite's frames are ${listed(names, 'and')}.` : 'This sprite has no frames.';
    case 'tile':
      return `The sprite ${quote(spriteAt(definition, path))} has no frame or animation of that name.`;
    case 'thing':
      return `Give a thing in the room "name": ${quote(name)}.`;
    case 'target':
      return `Use one of ${listed(names)}.`;
  }
}

function explainNoPool(stat: string, pools: readonly string[]): string {
  return `the stat ${quote(stat)} is not a pool. Use ${listed(pools)}, or make it one in game.json: "stats": { ${quote(stat)}: { "pool": true } }.`;
}
