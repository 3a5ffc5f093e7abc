import type { Game } from '../../../game/game.ts';
import type { Definition } from '../../build-definition.ts';
import { didYouMean, quote } from '../../message-wording.ts';
import type { GameProblem } from '../index.ts';
import { definitionsInPlay } from './definitions-in-play.ts';
import { EVERY_SIGNAL, knownNames, type NameKind } from './known-names.ts';
import { usedNames, type UsedName } from './used-names.ts';

/** For each kind of name: what is wrong, and what to do when no known name is near. */
const WORDING: Record<NameKind, (name: string) => [problem: string, advice: string]> = {
  tagOrId: (name) => [
    `nothing has the tag or id ${name}, so this never matches.`,
    'Add it to the "tags" of what is meant.',
  ],
  itemTag: (name) => [
    `no item has the tag ${name}, so this gives nothing.`,
    'Add it to the "tags" of the items meant.',
  ],
  sort: (name) => [
    `no item or status has the tag ${name}, so this takes nothing.`,
    'Add it to the "tags" of those meant, or write "items" for every item.',
  ],
  thing: (name) => [
    `no thing is called ${name}, so this watch sees nothing.`,
    'Use hero, the "name" of a placed thing, or an actor\'s id.',
  ],
  attack: (name) => [
    `no attack is called ${name}, so this watch sees nothing.`,
    "Use an attack's name or a weapon's id.",
  ],
  spawned: (name) => [`no actor or item has the id ${name}, so this watch sees nothing.`, ''],
  effect: (name) => [`no item or status has the id ${name}, so this watch sees nothing.`, ''],
  carried: (name) => [`no item or status has the id ${name}, so this is always 0.`, ''],
  hitTag: (name) => [
    `no attack or damage has the tag or id ${name}, so this never matches.`,
    'Add it to the "tags" of the attack, its weapon or its projectile.',
  ],
  state: (name) => [`no actor has a state ${name}, so this never matches.`, ''],
  variable: (name) => [`nothing has a variable ${name}, so this is always 0.`, ''],
  room: (name) => [`no room has the id ${name}, so this never matches.`, ''],
  floor: (name) => [`no floor has the id ${name}, so this never matches.`, ''],
  outcome: (name) => [`the outcome is never ${name}.`, 'It is running, won or lost.'],
  sentSignal: (name) => [
    `nothing sends the signal ${name}, so this rule never fires.`,
    'Send it with a "signal" action.',
  ],
  heardSignal: (name) => [`no rule hears the signal ${name}, so this does nothing.`, 'Add a rule on "signal" for it.'],
};

/** What a part names of others that may be added later, as a plate does of a gate. */
const OF_COUNTERPARTS: readonly NameKind[] = ['sentSignal', 'heardSignal', 'hitTag', 'tagOrId'];

const used = new WeakMap<Definition, UsedName[]>();

/** Every tag, thing, room, floor and signal that free text names is one that the game has. */
export function* checkUnknownNames(game: Game, definitions: readonly Definition[]): Iterable<GameProblem> {
  const known = knownNames(game, definitions);
  let inPlay: ReadonlySet<Definition> | undefined;
  const isInPlay = (definition: Definition): boolean => (inPlay ??= definitionsInPlay(definitions)).has(definition);
  for (const definition of definitions) {
    if (!used.has(definition)) used.set(definition, usedNames(definition));
    for (const { kind, name, path, part, local = [], mayComeLater } of used.get(definition) ?? []) {
      const names = known(kind);
      // A thing with no name of its own is logged as its id and a number, as in slime#3.
      const stem = kind === 'thing' ? name.replace(/#\d+$/, '') : name;
      if (names.has(stem) || local.includes(name) || (kind === 'heardSignal' && names.has(EVERY_SIGNAL))) continue;
      const mayWait = mayComeLater ?? (OF_COUNTERPARTS.includes(kind) && !isInPlay(definition));
      if (mayWait && didYouMean(name, [...names]) === '') continue;
      const [problem, advice] = WORDING[kind](quote(name));
      const message = problem + didYouMean(name, [...local, ...names].filter(Boolean), advice);
      yield { kind: definition.kind, id: definition.id, severity: 'warning', path, part, message };
    }
  }
}
