/** What the searches for soft-locks of both views share: where the reach map shows no way on, and why. */
import type { Place } from '../../../schemas/fields.ts';
import { withItems } from '../abilities/kit.ts';
import { keysLeftIn, withKeys } from '../keys/keyring.ts';
import { spendsKeys, type Progress } from '../keys/orders-of-using-keys.ts';
import { mayFinish, positionOf, type Holdings, type Reach, type ReachMap } from '../reach/reach-map.ts';
import type { Feature, Position } from '../reach/room-features.ts';
import type { Ledge } from '../reach/room-reach.ts';

export interface StuckPlace {
  room: string;
  /** The cell that he stands in, or that of the thing that took his key, as the room's file has it. */
  at: Place;
  /** The items and keys that would have got him out, each by itself. */
  without: string[];
  /** If spending a key is what stops him: the key, what took it, and that thing's index in its room. */
  spent?: { key: string; on: string; index: number };
  /** He is stuck from the game's first tick, whatever he does. */
  isStart?: boolean;
}

/** The most soft-locks that are looked into, of each sort. */
export const MOST_TRIED = 4;

/** The ledges from which no chain of leaps leads to an exit, or to an item or a key with which one could. */
export function doomedLedges(map: ReachMap, reach: Reach): Ledge[] {
  const { kit, keyring, ledges } = reach;
  const before = new Map<Ledge[], Ledge[]>();
  const into = new Map<Ledge, Ledge[][]>();
  const add = <Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void => {
    if (!lists.get(key)?.push(value)) lists.set(key, [value]);
  };
  for (const [ledge, next] of ledges) add(before, next, ledge);
  for (const next of before.keys()) for (const ledge of next) add(into, ledge, next);
  const safe = new Set<Ledge>();
  const spreadFrom = (first: Ledge): void => {
    safe.add(first);
    for (const open = [first]; open.length > 0;) {
      for (const next of into.get(open.pop() as Ledge) ?? []) {
        for (const ledge of before.get(next) ?? []) if (!safe.has(ledge) && safe.add(ledge)) open.push(ledge);
        before.delete(next);
      }
    }
  };
  const gives = (feature: Feature): boolean =>
    feature.gifts.some((id) => !kit.items.includes(id)) || (!!keyring && keysLeftIn(keyring, feature).length > 0);
  for (const ledge of ledges.keys())
    if (!safe.has(ledge) && ledge.leap?.features.some((feature) => mayFinish(feature, reach))) spreadFrom(ledge);
  for (const ledge of ledges.keys())
    if (!safe.has(ledge) && ledge.leap?.features.some(gives) && map.couldFinishFrom(reach, positionOf(ledge)))
      spreadFrom(ledge);
  return [...ledges.keys()].filter((ledge) => !safe.has(ledge));
}

/** `helpful` has the items that he might have found on the way. */
export function stuckAt(map: ReachMap, holdings: Holdings, here: Position, helpful: readonly string[]): StuckPlace {
  const { kit, keyring } = holdings;
  const { id, terrain } = here.room;
  const [column, row] = [here.at.x, here.at.y].map((pixels) => Math.floor(pixels / terrain.tileSize));
  const items = helpful.filter(
    (item) => !kit.items.includes(item) && map.couldFinishFrom({ keyring, kit: withItems(kit, [item]) }, here),
  );
  const keys = map.locks.keys.filter(
    (key) => keyring && map.couldFinishFrom({ kit, keyring: withKeys(keyring, [{ ...key, value: Infinity }]) }, here),
  );
  return {
    room: id,
    at: [terrain.mirrored ? terrain.width - 1 - column : column, row],
    without: [...new Set([...items, ...keys.map(({ name }) => name)])],
  };
}

/** The thing that his last step spent a key on, if it did. */
export function lastSpentOn({ steps }: Progress): Feature | undefined {
  return steps.slice(-1).find(spendsKeys);
}

export function stuckBySpending({ room, index, keys }: Feature): StuckPlace {
  const { name, is = '', at } = room.terrain.room.things[index];
  const key = keys.use?.spends[0].name ?? '';
  return { room: room.id, at, without: [], spent: { key, on: name ?? is, index } };
}
