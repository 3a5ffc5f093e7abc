/** The most that the hero could rise and cross between two footholds. It may be too much, but never too little. */
import type { ActorDef, EffectDef, Game } from '../../game/game.ts';
import { APEX_SPEED, TICKS_PER_SECOND, type Thing } from '../../sim/index.ts';
import { cachedByKit, definitionsOf, MOVEMENT_STATS, usesOf, withItems, type Kit } from '../abilities/kit.ts';
import { abilitiesOf, movesHim, TILTS, type Abilities, type HeroControl } from '../abilities/measure-abilities.ts';
import { trialRoomFor, tryControls, type TrialRoom, type TrialStep } from '../abilities/trial-room.ts';
import {
  familyOf,
  isActor,
  isEffect,
  isUnforeseeable,
  isWorkedOut,
  mayHelp,
  powersOf,
  shieldsFromHarm,
} from './influence.ts';

export interface LeapLimits {
  abilities: Abilities;
  /** How many columns he can go and be so many rows higher. It is negative if he can't get that high. */
  columnsAt(rows: number): number;
  /** Whether terrain that kills may not kill him, and whether his own rules may end his run anywhere. */
  isShielded: boolean;
  harmsHimself: boolean;
  isArmed: boolean;
}

/** What a control adds to a jump: pixels up and across, and seconds in the air. */
interface Extra {
  up: number;
  across: number;
  seconds: number;
}

/** In ticks. A control that still works in the second half of so long a fall is taken to work for ever. */
const LONG_FALL = 240;
/** A player may time a control better than the trials do. */
const BETTER_TIMED = 1.2;

function extraOf(room: TrialRoom, { control, chargeTicks }: HeroControl, speed: number): Extra {
  const { maxFallSpeed } = room.game.settings;
  const ticks = LONG_FALL + 2 * chargeTicks;
  const fall = tryControls(room, 'air', ticks, () => []);
  const isDown = (tick: number): boolean => tick % (chargeTicks + 2) <= chargeTicks;
  const timings = [() => true, isDown, (tick: number, hero: Thing) => isDown(tick) && hero.vy >= 0];
  const inAir = TILTS.flatMap((tilt) =>
    timings.map((timing) =>
      tryControls(room, 'air', ticks, (tick, hero) => (timing(tick, hero) ? [control, ...tilt] : tilt)),
    ),
  );
  const charged = (tilt: string[]) => (tick: number) => (tick <= chargeTicks ? [control, ...tilt] : tilt);
  const standing = TILTS.map((tilt) => tryControls(room, 'ground', chargeTicks + LONG_FALL / 2, charged(tilt)));
  const most = (trials: TrialStep[][], measure: (steps: TrialStep[]) => number): number =>
    Math.max(0, ...trials.map(measure));
  const sum = (steps: TrialStep[], part: (now: TrialStep, before: TrialStep) => number): number =>
    steps.reduce((total, now, tick) => total + Math.max(0, part(now, steps[tick - 1] ?? now)), 0);
  const risen = (steps: TrialStep[]): number => sum(steps, (now, before) => before.y - now.y);
  const crossed = (steps: TrialStep[]): number => sum(steps, (now, before) => Math.abs(now.x - before.x));
  const fallen = (steps: TrialStep[]): number => steps[steps.length - 1].y - steps[0].y;
  const late = inAir.map((steps) => steps.slice(ticks / 2));
  const goesOn = most(late, (steps) => crossed(steps) + fallen(fall.slice(ticks / 2)) - fallen(steps)) > speed / 2;
  // What he can do only from the ground adds to a jump too.
  const fromGround = (measure: (steps: TrialStep[]) => number): number =>
    most(inAir, measure) > 0 && chargeTicks === 0 ? 0 : most(standing, measure);
  return {
    up: most(late, risen) > 0 ? Infinity : most(inAir, risen) + fromGround(risen),
    across: goesOn ? Infinity : most(inAir, crossed) + fromGround(crossed),
    seconds: most(inAir, (steps) => fallen(fall) - fallen(steps)) / maxFallSpeed,
  };
}

/** Whether trials show all that it does to where he goes. */
function isMeasurable(definition: ActorDef | EffectDef, { controls }: Abilities): boolean {
  const moving = controls.filter(movesHim).flatMap(({ uses }) => uses);
  const powers = powersOf(definition, true).filter(({ power }) => !['harms', 'gives', 'saves'].includes(power));
  const isTried = usesOf(definition).every(([name, use]) => moving.includes(name) && use.if === true);
  if (definition.field || powers.some(({ power, on }) => power !== 'launches' || on !== 'use' || !isTried))
    return false;
  if (isEffect(definition)) return !MOVEMENT_STATS.some((stat) => isWorkedOut(definition, stat));
  const variants = [...Object.values(definition.states ?? {}), ...Object.values(definition.phases)];
  return !definition.flies && definition.move.by === 'player' && variants.length === 0;
}

/** Null if nothing can be said, as when a rule of something that he carries may throw him. */
export const leapLimitsOf: (game: Game, kit: Kit) => LeapLimits | null = cachedByKit((game, given) => {
  if (game.settings.gravityTurns) return null;
  const family = familyOf(game, definitionsOf(game, given), []);
  const [hero] = family;
  const effects = family.filter(isEffect);
  const added = effects.filter((effect) => !given.items.includes(effect.id) && mayHelp(game, effect));
  const kit = withItems(
    given,
    added.flatMap(({ id, stacks }) => Array<string>(stacks).fill(id)),
  );
  const abilities = abilitiesOf(game, kit);
  const own = definitionsOf(game, kit);
  // Of two that share a slot only one works at a time, so a trial would miss the other.
  const slots = own.flatMap((each) =>
    isEffect(each) && each.slot !== undefined && mayHelp(game, each) ? each.slot : [],
  );
  if (!isActor(hero) || hero.move.by !== 'player' || !(abilities.stats.gravity > 0)) return null;
  if (new Set(slots).size < slots.length || family.slice(1).some(isUnforeseeable)) return null;
  if (!own.every((definition) => isMeasurable(definition, abilities))) return null;

  const { gravity, airJumps } = abilities.stats;
  // What slows him now may be taken off.
  const speed = Math.max(abilities.stats.speed, kit.stats.speed ?? hero.stats.speed ?? 0);
  const room = abilities.jumpsOffWalls || abilities.controls.some(movesHim) ? trialRoomFor(game, kit) : null;
  const extras = room ? abilities.controls.filter(movesHim).map((control) => extraOf(room, control, speed)) : [];
  const [up, across, seconds] = (['up', 'across', 'seconds'] as const).map(
    (key) => BETTER_TIMED * extras.reduce((sum, extra) => sum + extra[key], 0),
  );
  const offWall = room ? tryControls(room, 'wall', TICKS_PER_SECOND, (tick) => (tick < 2 ? ['left'] : ['jump'])) : [];
  const kicked = Math.max(0, ...offWall.map(({ x }, tick) => x - (speed * tick) / TICKS_PER_SECOND));
  const takeOff =
    Math.max(abilities.stats.jump, kit.stats.jump ?? hero.stats.jump ?? 0) + gravity / (2 * TICKS_PER_SECOND);
  const jumps = 1 + airJumps;
  const { graceMs, apexGravity, nudge } = hero.move;
  const lingers = (jumps * 2 * APEX_SPEED * (1 / apexGravity - 1)) / gravity;
  const { tileSize, maxFallSpeed } = game.settings;
  return {
    abilities,
    isShielded: own.some(shieldsFromHarm),
    harmsHimself: own.some((each) => powersOf(each, true).some(({ power }) => power === 'harms')),
    isArmed: abilities.stomps || abilities.controls.some(({ uses }) => uses.length === 0),
    columnsAt(rows) {
      const height = rows * tileSize - up - (lingers * APEX_SPEED) / 4;
      // He is in the air for longest if each jump gains the same height.
      const squared = takeOff * takeOff - (2 * gravity * height) / jumps;
      if (squared < 0) return -1;
      const time = (jumps * (takeOff + Math.sqrt(squared))) / gravity + Math.max(0, -height) / maxFallSpeed;
      return (
        Math.floor(
          (speed * (time + graceMs / 1000 + lingers + seconds) + across + kicked + abilities.width + nudge) / tileSize,
        ) + 1
      );
    },
  };
});
