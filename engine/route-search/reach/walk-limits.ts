/** How the hero of a top-down game could get about, at the most. */
import type { Game } from '../../game/game.ts';
import type { Size } from '../../sim/index.ts';
import { cachedByKit, definitionsOf, type Kit } from '../abilities/kit.ts';
import { familyOf, hasPart, isActor, isEffect, isUnforeseeable, powersOf, quickens } from './influence.ts';
import type { Movement } from './room-reach.ts';
import { RoomWalks } from './room-walks.ts';

export interface WalkLimits {
  body: Size;
  flies: boolean;
  /** In pixels a second: the most that he could go against a conveyor, and what he surely can. */
  speed: number;
  leastSpeed: number;
  isSure: boolean;
}

/** Whether any rule or panel of the game has a part that passes the test. */
function anywhere({ actors, panels, rooms }: Game, test: (fields: Record<string, unknown>) => unknown): boolean {
  const rules = [...rooms.values()].map((room) => ({ ...room, things: [], terrain: [], layers: [] }));
  return [...actors.values(), ...panels.values(), ...rules].some((holder) => hasPart(holder, test));
}

function movementOf(game: Game, kit: Kit, isSure: boolean): Movement | null {
  const family = familyOf(game, definitionsOf(game, kit), []);
  const [hero] = family;
  if (!isActor(hero) || hero.move.by !== 'player' || family.slice(1).some(isUnforeseeable)) return null;
  const own = [hero, ...family.filter(isEffect)];
  const powers = own.flatMap((each) => powersOf(each, true)).map(({ power }) => power);
  const isChanged = anywhere(game, (fields) => (fields.do === 'become' && fields.to !== 'self') || fields.hero);
  const passesWalls = hero.throughWalls === true || own.some((each) => hasPart(each, ({ field }) => field));
  if (isChanged || passesWalls || powers.some((power) => ['teleports', 'leaves', 'anything'].includes(power)))
    return null;
  const leastSpeed = kit.stats.speed ?? hero.stats.speed ?? 0;
  const isQuicker = own.some(quickens) || anywhere(game, ({ stat, to }) => stat === 'speed' && to !== 'self');
  const limits: WalkLimits = {
    body: hero.body,
    flies: !isSure && hasPart(hero, ({ flies }) => flies),
    speed: isQuicker || powers.includes('launches') || hero.states ? Infinity : leastSpeed,
    leastSpeed,
    isSure,
  };
  return {
    harmsHimself: powers.includes('harms'),
    inRoom: (room, features, shut) => new RoomWalks(room, features, shut, limits),
  };
}

/** Null if nothing can be said, as when he can teleport. */
export const walksOf: (game: Game, kit: Kit) => Movement | null = cachedByKit((game, kit) =>
  movementOf(game, kit, false),
);

export const sureWalksOf: (game: Game, kit: Kit) => Movement | null = cachedByKit((game, kit) =>
  movementOf(game, kit, true),
);
