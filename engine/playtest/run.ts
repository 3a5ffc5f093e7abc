import type { Place } from '../../schemas/fields.ts';
import type { Playtest } from '../../schemas/playtest.ts';
import type { Game } from '../game/game.ts';
import { listCarried } from '../sim/carry.ts';
import { hashWorld } from '../sim/codec.ts';
import { ContentFault } from '../sim/fault.ts';
import { startWorld } from '../sim/start.ts';
import { step } from '../sim/step.ts';
import { placeOf } from '../sim/terrain.ts';
import { toMs, toTicks } from '../sim/time.ts';
import type { Thing, World } from '../sim/world.ts';
import { failureOf, type Evidence } from './expect.ts';
import { logEvent, type Logged } from './log.ts';
import { isStale } from './record.ts';
import { playerOf } from './script.ts';

/** JSON has no infinite number. */
export type Figure = number | 'Infinity' | '-Infinity';

export interface ThingReport {
  is: string;
  alive: boolean;
  at: Place;
  stats: Record<string, Figure>;
  items: string[];
  statuses: string[];
}

export interface Result {
  file: string;
  passed: boolean;
  failures: string[];
  outcome: World['outcome'];
  ms: number;
  hash: string;
  things: Record<string, ThingReport>;
  events: (Omit<Logged, 'amount'> & { amount?: Figure })[];
  tracks: Record<string, Place[]>;
}

/** A playtest under way. */
interface Run extends Evidence {
  things: Map<string, Thing>;
  events: Logged[];
  tracks: Map<string, Place[]>;
  failures: string[];
}

const STALE = 'This recording is stale: the game has changed since it was made. "playtest --rerecord" may renew it.';

/** Plays a playtest to its end. Content that is at fault in play fails it, with the reason. */
export function runPlaytest(game: Game, playtest: Playtest, file: string): Result {
  let run: Run | undefined;
  /** A world that a fault stopped halfway through a tick has none. */
  let hash = '';
  try {
    const tracks = new Map(playtest.track.map((name): [string, Place[]] => [name, []]));
    run = {
      game,
      world: startWorld(game, playtest),
      things: new Map(),
      events: [],
      watches: playtest.watch,
      tracks,
      failures: [],
    };
    play(run, playtest);
    hash = hashWorld(run.world);
  } catch (error) {
    if (!(error instanceof ContentFault)) throw error;
    if (!run)
      return {
        file,
        passed: false,
        failures: [error.message],
        outcome: 'running',
        ms: 0,
        hash,
        things: {},
        events: [],
        tracks: {},
      };
    run.failures.push(`at ${toMs(run.world.tick)} ms: ${error.message}`);
  }
  if (run.failures.length > 0 && isStale(game, playtest)) run.failures.push(STALE);
  return report(run, file, hash);
}

function play(run: Run, playtest: Playtest): void {
  const { game, world } = run;
  const player = playerOf(game, playtest);
  const timed = playtest.expect
    .filter((expectation) => typeof expectation === 'object')
    .sort((a, b) => a.atMs - b.atMs);
  const checkDue = (): void => {
    while (timed.length > 0 && toTicks(timed[0].atMs) <= world.tick) {
      const [{ atMs, that }] = timed.splice(0, 1);
      const failure = failureOf(run, that);
      if (failure) run.failures.push(`at ${atMs} ms: ${failure}`);
    }
  };
  for (const thing of world.things) noteIfNamed(run, thing);
  takeEvents(run, 0);
  checkDue();
  while (world.tick < toTicks(playtest.forMs) && world.outcome === 'running') {
    const ms = toMs(world.tick);
    step(game, world, player.input(world));
    takeEvents(run, ms);
    for (const [name, track] of run.tracks) {
      const thing = run.things.get(name);
      if (thing) track.push(placeOf(game, thing));
    }
    checkDue();
  }
  for (const { atMs, that } of timed)
    run.failures.push(`at ${atMs} ms: expected ${that}, but the run ended at ${toMs(world.tick)} ms`);
  for (const expectation of playtest.expect) {
    const failure = typeof expectation === 'object' ? undefined : failureOf(run, expectation);
    if (failure) run.failures.push(failure);
  }
}

function noteIfNamed(run: Run, thing: Thing): void {
  if (!thing.name.includes('#')) run.things.set(thing.name, thing);
}

function takeEvents(run: Run, ms: number): void {
  for (const event of run.world.events) {
    if (event.type === 'spawn') noteIfNamed(run, event.to);
    for (const logged of logEvent(event, ms)) run.events.push(logged);
  }
}

function figure(value: number): Figure {
  return Number.isFinite(value) ? value : value > 0 ? 'Infinity' : '-Infinity';
}

function report({ game, world, things, events, tracks, failures }: Run, file: string, hash: string): Result {
  const describe = (thing: Thing): ThingReport => ({
    is: thing.item ?? thing.is,
    alive: thing.alive,
    at: placeOf(game, thing),
    stats: Object.fromEntries(Object.entries(thing.stats).map(([stat, value]) => [stat, figure(value)])),
    items: listCarried(game, thing, 'items'),
    statuses: listCarried(game, thing, 'statuses'),
  });
  return {
    file,
    passed: failures.length === 0,
    failures,
    outcome: world.outcome,
    ms: toMs(world.tick),
    hash,
    things: Object.fromEntries([...things].map(([name, thing]) => [name, describe(thing)])),
    events: events.map((event) => (event.amount === undefined ? event : { ...event, amount: figure(event.amount) })),
    tracks: Object.fromEntries(tracks),
  };
}
