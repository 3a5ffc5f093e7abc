/** How a hero gets about with what he carries: the ways of jumping that he has, each measured in an empty room. */
import { bareRoom } from '../../../game/bare-room.ts';
import type { Game } from '../../../game/game.ts';
import {
  actorOf,
  heroOf,
  movesOf,
  NO_INPUT,
  startWorld,
  step,
  workingEffects,
  type Setup,
  type Size,
  type Thing,
  type World,
} from '../../../sim/index.ts';
import { unlessBroken } from '../../trials/fork-for-trial.ts';
import { PracticeResults } from '../../trials/practice-room.ts';
import { bitOf, DOWN, inputOf, UP } from '../control-bits.ts';
import { feetOf, FULL, makeMove, startProgress, type Move } from '../move.ts';
import { steerMove } from '../steer-move.ts';

/** A way of jumping, with how high and how far it takes him over level ground, in pixels. */
export interface Jump {
  how: Partial<Move>;
  height: number;
  across: number;
}

export interface MovementKit {
  /** Heroes with the same key move alike. */
  key: string;
  hero: NonNullable<Setup['hero']>;
  /** The same hero without what only adds moves, if he has any such thing. Whatever that one can do, so can this. */
  plainer?: MovementKit;
  body: Size;
  speed: number;
  /** The simplest first. */
  jumps: Jump[];
  /** The most of any jump. */
  height: number;
  across: number;
  jumpsOffWalls: boolean;
  dropsThrough: boolean;
  /** His height as he crawls, and the controls for it, which are 0 if he can't. */
  crawl: { height: number; bits: number };
}

const BODY_STATS = ['speed', 'jump', 'gravity'];
const MOVEMENT_STATS = [...BODY_STATS, 'airJumps'];
/** An item that makes a jump at most this many times as high and as far is a slight help. */
const SLIGHT = 1.12;
/** The empty room, in cells. */
const [WIDTH, HEIGHT] = [80, 40];
/** A jump counts as another if it goes this many pixels higher or farther. */
const BETTER = 4;

function emptyRoom(game: Game, hero: MovementKit['hero']): World {
  const rows = [...Array<string>(HEIGHT).fill('.'.repeat(WIDTH)), '#'.repeat(WIDTH)];
  const world = startWorld(game, { room: { ...bareRoom(rows), start: [2, HEIGHT - 1] }, hero });
  for (let tick = 0; tick < 600 && (!heroOf(world).grounded || world.scenes.length > 0); tick++)
    step(game, world, NO_INPUT);
  return world;
}

function measureJump(game: Game, hero: MovementKit['hero'], how: Partial<Move>): Jump {
  const jump = { how, height: 0, across: 0 };
  return unlessBroken(() => {
    const world = emptyRoom(game, hero);
    const body = heroOf(world);
    const [x, y] = [body.x, feetOf(body)];
    const move = makeMove({ x: WIDTH * game.settings.tileSize, y, hold: FULL, ticks: 1 }, how);
    for (const progress = startProgress(0); !progress.done;) {
      step(game, world, inputOf(game, steerMove(game, world, move, progress)));
      jump.height = Math.max(jump.height, y - feetOf(body));
    }
    jump.across = body.x - x;
    return jump;
  }, jump);
}

function beats(jump: Jump, other: Jump): boolean {
  return jump.height > other.height + BETTER || jump.across > other.across + BETTER;
}

function measureKit(game: Game, key: string, setup: MovementKit['hero']): MovementKit {
  const hero = heroOf(emptyRoom(game, setup));
  const { wallJump, dropThrough, crouch, glide, jetpack } = movesOf(game, hero);
  const { jump: launch, speed } = hero.stats;
  const plain = measureJump(game, setup, {});
  const jumps = [plain];
  const add = (base: Jump, how: Partial<Move>): Jump | undefined => {
    const jump = measureJump(game, setup, { ...base.how, ...how });
    if (beats(jump, base)) jumps.push(jump);
    return beats(jump, base) ? jump : undefined;
  };
  const double = add(plain, { again: 0 });
  if (double) add(double, { again: launch * 0.7 });
  const bases = double ? [plain, double] : [plain];
  const uses = [...Object.values(actorOf(game, hero).uses ?? {}), ...usesCarried(game, hero)];
  for (const control of new Set(uses.map((use) => use.control)))
    for (const base of bases) {
      const press = bitOf(game, control);
      const pressed = add(base, { press, pressAt: 0 });
      if (!pressed) continue;
      add(base, { press, pressAt: launch * 0.6 });
      add(pressed, { press: press | UP });
    }
  for (const control of new Set([glide?.control, jetpack?.control]))
    if (control !== undefined) for (const base of bases) add(base, { inAir: bitOf(game, control) });
  return {
    key,
    hero: setup,
    body: { width: hero.width, height: hero.height },
    speed,
    jumps,
    height: Math.max(...jumps.map(({ height }) => height)),
    across: Math.max(...jumps.map(({ across }) => across)),
    jumpsOffWalls: wallJump !== undefined,
    dropsThrough: dropThrough === true,
    crawl: { height: hero.height * (crouch?.height ?? 1), bits: crouch ? DOWN : 0 },
  };
}

function usesCarried(game: Game, hero: Thing): { control: string }[] {
  return workingEffects(game, hero).flatMap(({ effect }) => effect.use ?? []);
}

const kits = new PracticeResults<MovementKit>();

function kitWith(game: Game, is: string, items: string[], stats: Record<string, number>): MovementKit {
  const key = JSON.stringify([is, items, stats]);
  return kits.get(game, key, () => {
    const kit = measureKit(game, key, { is, items, stats, without: game.actors.get(is)?.items });
    const fewer = items.filter((id) => changesBody(game, id));
    return fewer.length < items.length ? { ...kit, plainer: kitWith(game, is, fewer, stats) } : kit;
  });
}

function changesBody(game: Game, id: string): boolean {
  return BODY_STATS.some((stat) => game.effects.get(id)?.modifiers[stat]);
}

function changesMovement(game: Game, is: string, id: string, exactly: boolean): boolean {
  const { moves, modifiers, use } = game.effects.get(id) ?? {};
  if (moves || modifiers?.airJumps) return true;
  if (!use && !changesBody(game, id)) return false;
  const [without, kit] = [kitWith(game, is, [], {}), kitWith(game, is, [id], {})];
  const ratios = [kit.height / without.height, kit.across / without.across];
  return ratios.some((ratio) => ratio < 1 || ratio > (exactly ? 1 : SLIGHT));
}

/** What wears off is left out. So is a slight help unless he plans `exactly`, since each kit needs its own graphs. */
export function movementKitOf(game: Game, hero: Thing, exactly: boolean): MovementKit {
  const items = workingEffects(game, hero).flatMap(({ effect: { id }, carried }) =>
    carried.until === Infinity && changesMovement(game, hero.is, id, exactly)
      ? Array<string>(carried.stacks).fill(id)
      : [],
  );
  const stats = Object.fromEntries([...hero.own].filter(([stat]) => MOVEMENT_STATS.includes(stat)));
  return kitWith(game, hero.is, items.sort(), stats);
}
