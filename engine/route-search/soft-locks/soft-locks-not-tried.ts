/** The ways of getting stuck that a level has, and that the search for soft-locks can't tell anything about. */
import type { Game } from '../../game/game.ts';
import { heldOf } from '../keys/keyring.ts';
import type { Key } from '../keys/keys-in-conditions.ts';
import type { Progress } from '../keys/orders-of-using-keys.ts';
import { isGate } from '../keys/what-a-lock-asks.ts';
import { hasPart } from '../reach/influence.ts';
import type { ReachMap } from '../reach/reach-map.ts';
import type { Feature } from '../reach/room-features.ts';
import { named } from '../what-was-not-tried.ts';

function nameOf({ room, index, actor }: Feature): string {
  const { item, loot, any } = room.terrain.room.things[index] ?? {};
  return actor?.id ?? item ?? loot ?? any ?? room.id;
}

/** Whether anything but a placed thing that is sure to, such as an enemy, a shop or the item itself, could take it. */
function canBeLost(game: Game, features: readonly Feature[], { kind, name }: Key): boolean {
  const counted = new Set(features.flatMap(({ actor, keys }) => (actor && keys.use?.spends.length ? actor : [])));
  const takes = (fields: Record<string, unknown>): boolean =>
    kind === 'item'
      ? fields.do === 'take' && fields.what === name
      : fields[kind] === name && (fields.do !== 'set' || Number(fields.add) < 0);
  const others = [...game.actors.values()].filter((actor) => !counted.has(actor));
  return (
    (kind === 'item' && game.effects.get(name)?.consume !== undefined) ||
    [...others, ...game.effects.values(), ...game.panels.values()].some((holder) => hasPart(holder, takes))
  );
}

/** Each is a phrase that follows "It did not try". `sawAll` is whether every order of using keys was looked at. */
export function softLocksNotTried(game: Game, map: ReachMap, first: Progress, sawAll: boolean): string[] {
  if (map.reachWith(first.kit, first.position).ledges.size === 0)
    return ["any place, as where the hero's own moves could take him can't be worked out"];
  const { features, locks } = map;
  const names = (test: (feature: Feature) => unknown): string[] => features.filter(test).map(nameOf);
  const isEndless = (key: Key): boolean =>
    heldOf(first.keyring, key) === Infinity ||
    features.some(({ keys }) => keys.gives.some(({ name, value }) => name === key.name && value === Infinity));
  const keys = (test: (key: Key) => boolean): string[] => locks.keys.filter(test).map(({ name }) => name);
  return [
    ...named(
      (list) => `leaving ${list} where it can't be used`,
      names(({ actor }) => actor?.pushable ?? actor?.draggable),
    ),
    ...named(
      (list) => `being shut in or out by ${list}`,
      names(({ actor, keys: { bars } }) => actor && isGate(actor) && !bars),
    ),
    ...named((list) => `running out of ${list}, of which it can't count the supply`, keys(isEndless)),
    ...named(
      (list) => `losing ${list} other than at a lock`,
      keys((key) => !isEndless(key) && canBeLost(game, features, key)),
    ),
    ...named(
      (list) => `places from which he can get to ${list}, which might take him anywhere or end the level`,
      names(({ powers, isLocal }) => powers.has('anything') || (powers.has('leaves') && !isLocal)),
    ),
    ...(sawAll ? [] : ['every order of using keys']),
  ];
}
