/** The order in which a level gives the hero his moves, and which of them each later one and each exit needs. */
import type { Game } from '../game/game.ts';
import { startWorld } from '../sim/index.ts';
import { kitOf } from './abilities/kit.ts';
import { givesAMove } from './abilities/measure-abilities.ts';
import type { PlayHistory, Proof } from './explored-moments.ts';
import type { RouteTarget } from './list-exits-and-pick-ups.ts';
import { giftOf } from './map/gains.ts';
import type { Reach, ReachMap } from './reach/reach-map.ts';

export interface MoveInOrder {
  item: string;
  room: string;
  /** The other moves without which he can't get to it. */
  needs: string[];
}

export interface OrderOfMoves {
  /** As they were come by, in a play that gets to an exit. */
  moves: MoveInOrder[];
  /** For each exit, the moves without which he can't get to it. */
  needs: Map<RouteTarget, string[]>;
}

/** Those that lie in a known place, and not those that came by chance. */
function movesIn(game: Game, map: ReachMap, { trail, ticks }: Proof): Omit<MoveInOrder, 'needs'>[] {
  const gained = new Set(trail.steps.slice(0, ticks).flatMap((step) => step.gained ?? []));
  return [...gained].flatMap((item) => {
    const room = map.linked.rooms.find(({ terrain }) =>
      terrain.room.things.some((placement) => giftOf(game, placement)?.names.includes(item)),
    );
    return room && givesAMove(game, item) ? { item, room: room.id } : [];
  });
}

export function orderOfMoves({ game, floor, targets, proofs }: PlayHistory, map: ReachMap): OrderOfMoves {
  const exits = targets.filter(({ kind }) => kind === 'exit');
  const plays = exits
    .flatMap((exit) => proofs.get(exit) ?? [])
    .map((proof) => ({ proof, moves: movesIn(game, map, proof) }));
  const fullest = plays.sort((a, b) => b.moves.length - a.moves.length).at(0);
  const world = fullest?.moves.length ? startWorld(game, fullest.proof.trail.start) : undefined;
  const start = world && map.positionIn(world);
  if (!fullest || !start) return { moves: [], needs: new Map() };
  const reachWithout = (item?: string): Reach => map.fullReach({ kit: kitOf(game, world) }, start, item);
  const reaches = fullest.moves.map(({ item }) => ({ item, reach: reachWithout(item) }));
  const whole = reachWithout();
  const needsOf = (isAt: (reach: Reach) => boolean): string[] =>
    reaches.flatMap(({ item, reach }) =>
      !reach.isUnlimited && !isAt(reach) && (whole.isUnlimited || isAt(whole)) ? item : [],
    );
  const moves = fullest.moves.map(({ item, room }) => ({
    item,
    room,
    needs: needsOf(({ features }) => [...features].some(({ gifts }) => gifts.includes(item))),
  }));
  const isAtExit = (exit: RouteTarget) => (reach: Reach) =>
    [...reach.features].some(
      ({ room, placed }) => room.floor === floor && room.index === exit.roomIndex && placed === exit.placed,
    );
  return { moves, needs: new Map(exits.map((exit) => [exit, needsOf(isAtExit(exit))])) };
}
