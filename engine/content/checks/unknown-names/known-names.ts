/** Everything in a game that has a name which free text may use. Each set is gathered when it is first asked for. */
import { SORTS } from '../../../../schemas/action.ts';
import { HIT_TAGS } from '../../../../schemas/vocabulary.ts';
import type { Game } from '../../../game/game.ts';
import { isKind, type Definition } from '../../build-definition.ts';
import { own, type Path } from '../../json-paths.ts';
import { placementsIn } from '../../names-in-scope.ts';
import { actionsIn } from '../exclusive-action-fields.ts';

export type NameKind =
  | 'tagOrId'
  | 'itemTag'
  | 'sort'
  | 'hitTag'
  | 'state'
  | 'variable'
  | 'thing'
  | 'attack'
  | 'spawned'
  | 'effect'
  | 'carried'
  | 'room'
  | 'floor'
  | 'outcome'
  | 'sentSignal'
  | 'heardSignal';

/** Among heard signals, it stands for a rule that hears them all. */
export const EVERY_SIGNAL = '*';

const sentSignals = new WeakMap<Definition, string[]>();
const writtenTags = new WeakMap<Definition, string[]>();
const heardSignals = new WeakMap<Definition, string[]>();
const thingNames = new WeakMap<Definition, string[]>();

function remembered(
  cache: WeakMap<Definition, string[]>,
  definitions: readonly Definition[],
  find: (definition: Definition) => string[],
): string[] {
  return definitions.flatMap((definition) => {
    if (!cache.has(definition)) cache.set(definition, find(definition));
    return cache.get(definition) ?? [];
  });
}

function gather(kind: NameKind, game: Game, definitions: readonly Definition[]): string[] {
  const [actors, effects] = [[...game.actors.values()], [...game.effects.values()]];
  const items = effects.filter((effect) => effect.kind !== 'statuses');
  const ids = [...actors, ...items].map(({ id }) => id);
  switch (kind) {
    case 'tagOrId':
      return [...actors, ...effects].flatMap(({ id, tags }) => [id, ...tags]);
    case 'hitTag':
      return [
        ...Object.keys(HIT_TAGS),
        ...[...game.projectiles.keys(), ...game.effects.keys()],
        ...remembered(writtenTags, definitions, tagsIn),
      ];
    case 'state':
      return ['', ...actors.flatMap(({ states = {} }) => Object.keys(states))];
    case 'variable':
      return [...actors, ...effects].flatMap(({ vars }) => Object.keys(vars));
    case 'itemTag':
      return items.flatMap(({ tags }) => tags);
    case 'sort':
      return [...SORTS, ...effects.flatMap(({ tags }) => tags)];
    case 'thing': {
      const rooms = definitions.filter((definition) => isKind(definition, 'rooms'));
      return ['hero', 'room', ...ids, ...remembered(thingNames, rooms, namesPlacedBy)];
    }
    case 'attack':
      return [
        ...actors.flatMap(({ attacks, phases, states = {}, uses }) =>
          [
            attacks,
            uses,
            ...[...Object.values(phases), ...Object.values(states)].map((part) => part.attacks ?? {}),
          ].flatMap((map) => Object.keys(map)),
        ),
        ...effects.filter(({ attack, use }) => attack ?? use?.attack).map(({ id }) => id),
      ];
    case 'spawned':
      return [...ids, ...game.effects.keys()];
    case 'effect':
    case 'carried':
      return [...game.effects.keys()];
    case 'room':
      return [...game.rooms.keys()];
    case 'floor':
      return ['', ...game.floors.keys()];
    case 'outcome':
      return ['running', 'won', 'lost'];
    case 'sentSignal':
      return remembered(sentSignals, definitions, (definition) =>
        actionsIn(definition).flatMap(({ action }) => (action.do === 'signal' ? action.signal : [])),
      );
    case 'heardSignal':
      return remembered(heardSignals, definitions, (definition) =>
        signalListenersIn(definition).map(({ signal = EVERY_SIGNAL }) => signal),
      );
  }
}

/** The parts of a room that hold no rule and no tag, and may be very large. */
const BULK: readonly unknown[] = ['things', 'terrain', 'layers', 'markers', 'imported', 'frames', 'inputs'];

/** Every object in a definition that could be a rule or have tags. */
function objectsIn({ value: root }: Definition): { path: Path; value: object }[] {
  const found: { path: Path; value: object }[] = [{ path: [], value: root }];
  for (const { path, value } of found)
    for (const [key, child] of Object.entries(value) as [string, unknown][])
      if (typeof child === 'object' && child !== null && !(BULK.includes(key) && path.every((part) => part === 'room')))
        found.push({ path: [...path, Array.isArray(value) ? Number(key) : key], value: child });
  return found;
}

function tagsIn(definition: Definition): string[] {
  return objectsIn(definition).flatMap(({ path, value }) =>
    path.at(-1) === 'tags' && Array.isArray(value) ? (value as string[]) : [],
  );
}

/** The rules, and the ways out of states, that wait for a signal. */
export function signalListenersIn(definition: Definition): { path: Path; signal?: string }[] {
  return objectsIn(definition)
    .filter(({ value }) => own(value, 'on') === 'signal')
    .map(({ path, value }) => ({ path, signal: own(value, 'signal') as string | undefined }));
}

export function namesPlacedBy(definition: Definition): string[] {
  return placementsIn(definition).flatMap(({ thing }) => thing.name ?? []);
}

export function knownNames(game: Game, definitions: readonly Definition[]): (kind: NameKind) => ReadonlySet<string> {
  const gathered = new Map<NameKind, Set<string>>();
  return (kind) => {
    const names = gathered.get(kind) ?? new Set(gather(kind, game, definitions));
    gathered.set(kind, names);
    return names;
  };
}
