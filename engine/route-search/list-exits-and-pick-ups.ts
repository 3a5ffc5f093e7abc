/** What there is to get to in a level: its exits and its pick-ups, read from the definitions. */
import type { Place } from '../../schemas/fields.ts';
import type { Placement } from '../../schemas/room.ts';
import type { ActorDef, Game } from '../game/game.ts';
import { keyedPlacements, type Thing, type World } from '../sim/index.ts';

export type Approach = 'to' | 'use' | 'kill';

export interface RouteTarget {
  kind: 'exit' | 'pickUp';
  /** Its name if it has one, or else what it is. */
  name: string;
  /** The room's id, and its index on the floor. */
  room: string;
  roomIndex: number;
  /** Its index in the room's things, and its key among the room's placements. */
  index: number;
  placed: string;
  at: Place;
  /** Whether it is something to carry. */
  isItem: boolean;
}

/** What the hero does to a thing to set off each event. */
export const APPROACHES: ReadonlyMap<string, Approach> = new Map<string, Approach>([
  ['touch', 'to'],
  ['collect', 'to'],
  ['interact', 'use'],
  ['death', 'kill'],
]);

/** What the hero must do to it to leave the floor, if it is an exit. */
export function exitApproachOf(actor: ActorDef | undefined): Approach | undefined {
  return Object.values(actor?.rules ?? {})
    .filter((rule) => rule.then.some((action) => action.do === 'goto' || action.do === 'win'))
    .map((rule) => APPROACHES.get(rule.on))
    .find((approach) => approach !== undefined);
}

function kindOf(game: Game, { is, item, chance }: Placement): RouteTarget['kind'] | undefined {
  if (chance < 1) return undefined;
  const actor = game.actors.get(is ?? '');
  if (exitApproachOf(actor)) return 'exit';
  return item !== undefined || actor?.pickUp ? 'pickUp' : undefined;
}

/** The exits and pick-ups of every room on the world's floor. What is there only by chance is left out. */
export function routeTargetsOf(game: Game, world: World): RouteTarget[] {
  return world.rooms.flatMap(({ template: room }, roomIndex) =>
    [...keyedPlacements(game.rooms.get(room)?.things ?? [])].flatMap(([placed, placement], index) => {
      const kind = kindOf(game, placement);
      const name = placement.name ?? placement.item ?? placement.is ?? '';
      return kind
        ? [{ kind, name, room, roomIndex, index, placed, at: placement.at, isItem: placement.item !== undefined }]
        : [];
    }),
  );
}

export function thingOf(world: World, { roomIndex, placed }: RouteTarget): Thing | undefined {
  return world.room === roomIndex ? world.things.find((thing) => thing.alive && thing.placed === placed) : undefined;
}

/** Whether the tick just played brought the hero to a pick-up. He need not take it: a heart waits until he is hurt. */
export function isReached({ things, events }: World, thing: Thing): boolean {
  const hero = things[0];
  if (!thing.alive) return events.some((event) => event.type === 'collect' && event.thing.id === thing.id);
  return (
    Math.abs(hero.x - thing.x) < (hero.width + thing.width) / 2 &&
    Math.abs(hero.y - thing.y) < (hero.height + thing.height) / 2
  );
}
