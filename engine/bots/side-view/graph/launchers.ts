/** Things that throw or move the hero when he touches or uses them, such as springs and teleporters. */
import type { Placement } from '../../../../schemas/room.ts';
import type { Game } from '../../../game/game.ts';
import { distance, heroOf, NO_INPUT, step, type Thing } from '../../../sim/index.ts';
import { unlessBroken } from '../../trials/fork-for-trial.ts';
import { inputOf, INTERACT } from '../control-bits.ts';
import { feetOf, makeMove } from '../move.ts';
import { attemptsAt } from './crossing-moves.ts';
import { findCrossings } from './find-crossings.ts';
import type { MovementKit } from './movement-kit.ts';
import type { Place } from './places.ts';
import type { TrialRoom } from './trial-room.ts';
import { playAttempt, tryCrossing, type TrialSetting, type Link } from './try-crossing.ts';

export interface Launcher {
  thing: Thing;
  isUsed: boolean;
  /** How far it throws him up, in pixels. */
  height: number;
}

/** In ticks. */
const [ACTS_WITHIN, FLIES_FOR] = [8, 90];

/** Whether a trial could show that it moves him. A named thing may be where another sends him. */
export function mayLaunch(game: Game, { is = '', wave, name }: Placement): boolean {
  const actor = game.actors.get(is);
  if (actor?.kind !== 'props' || wave > 1 || actor.pickUp) return false;
  return name !== undefined || actor.rulesOn.has('touch') || actor.rulesOn.has('interact') || actor.field !== undefined;
}

function tryLauncher(game: Game, room: TrialRoom, thing: Thing, isUsed: boolean): Launcher | undefined {
  const feet = { x: thing.x, y: thing.solid ? thing.y - thing.height / 2 : feetOf(thing) };
  const named = room.things.filter((other) => other !== thing && other.placement?.name !== undefined);
  const [world, without] = [[thing, ...named], named].map((things) => room.fork(things, feet));
  const hero = heroOf(world);
  for (let tick = 0; tick < ACTS_WITHIN; tick++) {
    step(game, without, NO_INPUT);
    step(game, world, inputOf(game, isUsed && tick === 1 ? INTERACT : 0));
    if (world.outcome !== 'running' || world.events.some(({ type }) => type === 'roomEnter')) return undefined;
  }
  if (distance(hero, heroOf(without)) < game.settings.tileSize) return undefined;
  const isThrown = hero.vy + hero.pushY < 0;
  for (let tick = 0; tick < FLIES_FOR && hero.vy + hero.pushY < 0; tick++) step(game, world, NO_INPUT);
  return { thing, isUsed, height: isThrown ? feet.y - feetOf(hero) : 0 };
}

export function findLaunchers(game: Game, room: TrialRoom, things: readonly Thing[]): Launcher[] {
  return things.flatMap((thing) =>
    unlessBroken(() => tryLauncher(game, room, thing, false) ?? tryLauncher(game, room, thing, true) ?? [], []),
  );
}

/** The ways from beside a launcher to wherever it can take him. */
export function linksBy(setting: TrialSetting, kit: MovementKit, { thing, isUsed, height }: Launcher): Link[] {
  const { places } = setting;
  const beside = isUsed ? 0 : (thing.width + kit.body.width + places.terrain.tileSize) / 2;
  const starts = [-beside, beside].map((dx) => places.below({ x: thing.x + dx, y: feetOf(thing) }));
  return [...new Set(starts)].flatMap((from: Place | undefined) => {
    if (!from || distance(from, thing) > kit.across) return [];
    if (height > 0)
      return findCrossings(places, kit, from.stretch, { from, at: { x: thing.x, y: feetOf(thing) }, height }).flatMap(
        (crossing) =>
          tryCrossing(setting, attemptsAt(places.terrain, kit, crossing, { towards: thing.id }), crossing.to.stretch) ??
          [],
      );
    const move = makeMove({
      does: isUsed ? 'stand' : 'close in',
      towards: thing.id,
      press: isUsed ? INTERACT : 0,
      ticks: 24,
    });
    const link = unlessBroken(() => playAttempt(setting, { from, move }, undefined, 0), undefined);
    return link && link.to.stretch !== from.stretch ? [link] : [];
  });
}
