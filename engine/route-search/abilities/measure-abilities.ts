/** What the hero's controls do for him. It is found by pressing them, so no kind of move is known here by name. */
import type { Game } from '../../game/game.ts';
import { heroOf, stompOf, toTicks } from '../../sim/index.ts';
import { weaponsInHand } from '../../bots/usable-weapons.ts';
import { cachedByKit, definitionsOf, MOVEMENT_STATS, usesOf, withItems, type Kit } from './kit.ts';
import { trialRoomFor, tryControls, type TrialRoom, type TrialStep } from './trial-room.ts';

export interface HeroControl {
  control: string;
  /** The names that the cooldowns of its uses are kept by. A weapon's control has none. */
  uses: string[];
  /** How long it is held before it is let go, for its full effect. */
  chargeTicks: number;
  /** The ticks from a press until it moves him, or null if it doesn't. */
  movesAfter: number | null;
  /** Whether it goes on moving him for as long as it is held. */
  worksWhileHeld: boolean;
  /** Whether it can take him higher, and whether it does so only with down held. */
  lifts: boolean;
  liftsWithDown: boolean;
}

export interface Abilities {
  controls: HeroControl[];
  /** Whether a jump works in the air beside a wall. */
  jumpsOffWalls: boolean;
  /** Whether down and jump take him through a platform. If the game has no such terrain to try it on, they may. */
  dropsThrough: boolean;
  stomps: boolean;
  /** In pixels: as he stands, and while down is held. */
  height: number;
  leastHeight: number;
  width: number;
  stats: Record<string, number>;
}

/** In ticks: how long a press is watched, and a charge whose time is an expression. */
const WATCHED = 30;
const USUAL_CHARGE = 120;
/** A smaller gain, in pixels, is no move. */
const NOTICED = 3;
export const TILTS = [[], ['up'], ['down']];

function controlsOf({ game, world }: TrialRoom, kit: Kit): Pick<HeroControl, 'control' | 'uses' | 'chargeTicks'>[] {
  const definitions = definitionsOf(game, kit);
  const uses = definitions.flatMap(usesOf);
  const ofMoves = definitions.flatMap(({ moves = {} }) =>
    Object.values<unknown>(moves).flatMap((move) =>
      typeof move === 'object' && move && 'control' in move ? String(move.control) : [],
    ),
  );
  const ofWeapons = weaponsInHand(game, world).map(({ control }) => control);
  return [...new Set([...ofMoves, ...uses.map(([, use]) => use.control), ...ofWeapons])].map((control) => {
    const own = uses.filter(([, use]) => use.control === control);
    const charges = own.map(([, { chargeMs }]) => (typeof chargeMs === 'number' ? toTicks(chargeMs) : USUAL_CHARGE));
    return { control, uses: own.map(([name]) => name), chargeTicks: Math.max(0, ...charges) };
  });
}

/** The first tick at which he is higher, or farther to the side, than he would be with nothing pressed. */
function firstGain(steps: TrialStep[], idle: TrialStep[]): number {
  return steps.findIndex(({ x, y }, tick) => Math.abs(x - idle[tick].x) > NOTICED || y < idle[tick].y - NOTICED);
}

function rises(steps: TrialStep[]): boolean {
  return steps.some(({ y }, tick) => tick > 0 && y < steps[tick - 1].y);
}

function tryControl(room: TrialRoom, known: ReturnType<typeof controlsOf>[number], fall: TrialStep[]): HeroControl {
  const { control, chargeTicks } = known;
  const ticks = chargeTicks + WATCHED;
  const press = (tilt: string[]) => (tick: number) => (tick <= chargeTicks ? [control, ...tilt] : tilt);
  const [level, up, down] = TILTS.map((tilt) => tryControls(room, 'air', ticks, press(tilt)));
  const standing = tryControls(room, 'ground', ticks, press([]));
  const still = standing.map(() => ({ x: 0, y: 0, height: 0 }));
  const gains = [firstGain(standing, still), ...[level, up, down].map((steps) => firstGain(steps, fall))];
  const first = Math.min(...gains.filter((tick) => tick >= 0));
  const held = chargeTicks > 0 ? [] : tryControls(room, 'air', ticks, () => [control]);
  const worksWhileHeld = firstGain(held, level) >= 0;
  const lifts = [level, up, standing, held].some(rises);
  // What works only while it is held does a little in a single tick too.
  const isTapped = first < Infinity && !(worksWhileHeld && known.uses.length === 0 && first > NOTICED);
  return {
    ...known,
    movesAfter: isTapped ? Math.max(0, first - chargeTicks) : null,
    worksWhileHeld,
    lifts: lifts || rises(down),
    liftsWithDown: !lifts && rises(down),
  };
}

export const abilitiesOf: (game: Game, kit: Kit) => Abilities = cachedByKit((game, kit) => {
  const room = trialRoomFor(game, kit);
  const hero = heroOf(room.world);
  const known = controlsOf(room, kit);
  const fall = tryControls(room, 'air', Math.max(0, ...known.map((each) => each.chargeTicks)) + WATCHED, () => []);
  const atWall = tryControls(room, 'wall', 5, (tick) => (tick < 2 ? ['left'] : ['left', 'jump']));
  const dropping = tryControls(room, 'platform', 6, (tick) => (tick < 2 ? [] : ['down', 'jump']));
  const ducking = tryControls(room, 'ground', 3, () => ['down']);
  return {
    controls: known.map((control) => tryControl(room, control, fall)),
    jumpsOffWalls: rises(atWall),
    dropsThrough: !room.hasPlatform || dropping[5].y > 0.1,
    stomps: stompOf(game, hero) !== undefined,
    height: hero.height,
    leastHeight: ducking[2].height,
    width: hero.width,
    stats: Object.fromEntries(MOVEMENT_STATS.map((stat) => [stat, hero.stats[stat]])),
  };
});

export function movesHim({ movesAfter, worksWhileHeld }: HeroControl): boolean {
  return movesAfter !== null || worksWhileHeld;
}

/** Whether an item or a status lets the game's hero get anywhere that he couldn't as he starts. */
export function givesAMove(game: Game, item: string): boolean {
  const { moves, use, attack, stomp, modifiers = {} } = game.effects.get(item) ?? {};
  if (!(moves ?? use ?? attack ?? stomp) && !MOVEMENT_STATS.some((stat) => stat in modifiers)) return false;
  const { hero } = game.settings;
  const bare: Kit = { hero, items: game.actors.get(hero)?.items ?? [], stats: {}, gameVars: {} };
  const [before, after] = [bare, withItems(bare, [item])].map((kit) => abilitiesOf(game, kit));
  const scores = ({ stats, controls, ...can }: Abilities): number[] =>
    [
      stats.speed,
      stats.jump,
      stats.airJumps,
      -stats.gravity,
      -can.leastHeight,
      can.jumpsOffWalls,
      can.dropsThrough,
      can.stomps,
      controls.filter(movesHim).length,
      controls.filter(({ lifts }) => lifts).length,
    ].map(Number);
  return scores(after).some((score, index) => score > scores(before)[index]);
}
