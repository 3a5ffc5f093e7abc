/** Candidate inputs to replace those of a side-view recording. The caller tests each against its expectations. */
import type { Playtest } from '../../schemas/playtest.ts';
import type { Game } from '../game/game.ts';
import { heroOf, type Input } from '../sim/index.ts';
import { ticksOf } from '../playtest/inputs-by-tick.ts';
import type { Budget } from './legs-to-exit.ts';
import { FOR_AN_EXIT, seekExit, startsFor } from './seek-exit-or-pick-up.ts';
import { branch, firstMoment, follow, hasLeft, inputsOf, historyFrom, type PlayMoment } from './explored-moments.ts';

/** The ticks for all tries at exits together. */
const IN_ALL = 1_000_000;
/** Floors may lead round in a ring. */
const MOST_FLOORS = 8;

interface Walk {
  game: Game;
  unhurt: boolean;
  budget: Budget;
  /** The recording's own inputs. */
  old: Input[];
}

function* waysOn(walk: Walk, first: PlayMoment, floors: number): Generator<Input[]> {
  const { game, unhurt, budget, old } = walk;
  const trails = historyFrom(game, first);
  const replayed = branch(first);
  follow(trails, replayed, old.slice(first.ticks));
  const { life } = heroOf(first.world).stats;
  if (unhurt) trails.moments = trails.moments.filter(({ world }) => heroOf(world).stats.life >= life);
  function* onFrom(end: PlayMoment, rest: Input[]): Generator<Input[]> {
    yield inputsOf(end);
    if (hasLeft(end.world) && end.world.outcome === 'running' && floors > 1)
      yield* waysOn({ ...walk, old: rest }, end, floors - 1);
  }
  if (hasLeft(replayed.world)) yield* onFrom(replayed, old);
  const exits = trails.targets.filter(({ kind }) => kind === 'exit');
  for (const exit of exits.length > 0 ? exits : [null]) {
    for (const from of startsFor(trails, exit)) {
      const share = { ticks: Math.min(FOR_AN_EXIT, budget.ticks) };
      budget.ticks -= share.ticks;
      const { end } = seekExit(trails, from, exit, share, { unhurt });
      budget.ticks += share.ticks;
      if (end.ticks > from.ticks) yield* onFrom(end, []);
    }
  }
}

/** Each keeps as much of the old inputs as is of use, and goes on through the floors that follow. */
export function* renewedInputsOf(game: Game, playtest: Playtest): Generator<Input[]> {
  const old = [...ticksOf(game, playtest)];
  for (const unhurt of [false, true])
    yield* waysOn({ game, unhurt, old, budget: { ticks: IN_ALL } }, firstMoment(game, playtest), MOST_FLOORS);
}
