/** Everything in a game that has a name which free text may use. Each set is gathered when it is first asked for. */
import type { Game } from '../../../game/game.ts';
import { isKind, type Definition } from '../../definition.ts';
import { placementsIn } from '../../names-in-scope.ts';
import { actionsIn } from '../actions.ts';

export type NameKind =
  | 'tagOrId'
  | 'itemTag'
  | 'thing'
  | 'attack'
  | 'spawned'
  | 'effect'
  | 'room'
  | 'floor'
  | 'outcome'
  | 'sentSignal'
  | 'heardSignal';

/** Among heard signals, it stands for a rule that hears them all. */
export const EVERY_SIGNAL = '*';

const sentSignals = new WeakMap<Definition, string[]>();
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
    case 'itemTag':
      return items.flatMap(({ tags }) => tags);
    case 'thing': {
      const rooms = definitions.filter((definition) => isKind(definition, 'rooms'));
      return ['hero', 'room', ...ids, ...remembered(thingNames, rooms, namesPlacedBy)];
    }
    case 'attack':
      return [
        ...actors.flatMap(({ attacks, phases, uses }) =>
          [attacks, uses, ...Object.values(phases).map((phase) => phase.attacks)].flatMap((map) => Object.keys(map)),
        ),
        ...effects.filter(({ attack, use }) => attack ?? use?.attack).map(({ id }) => id),
      ];
    case 'spawned':
      return [...ids, ...game.effects.keys()];
    case 'effect':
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
    case 'heardSignal': {
      const written = Object.values(game.content.playtests).flatMap(({ room }) =>
        typeof room === 'object' ? room : [],
      );
      return [...actors, ...effects, ...game.rooms.values(), ...written]
        .flatMap(({ rules }) => Object.values(rules))
        .flatMap(({ on, signal = EVERY_SIGNAL }) => (on === 'signal' ? signal : []));
    }
  }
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
