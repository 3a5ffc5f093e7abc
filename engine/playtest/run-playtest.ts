import type { Place } from '../../schemas/fields.ts';
import type { Playtest } from '../../schemas/playtest.ts';
import type { Game } from '../game/game.ts';
import {
  ContentError,
  hashWorld,
  listCarried,
  placeOf,
  startWorld,
  step,
  toMs,
  toTicks,
  type Thing,
  type World,
} from '../sim/index.ts';
import { failureOf, type Evidence } from './check-expectation.ts';
import { logEvent, type LoggedEvent } from './event-to-log-entry.ts';
import { isStale } from './inputs-to-recording.ts';
import { playerOf } from './inputs-by-tick.ts';
import { createWatcher } from './sum-watched-events.ts';

/** JSON has no infinite number. */
type JsonNumber = number | 'Infinity' | '-Infinity';

export interface ThingReport {
  is: string;
  alive: boolean;
  at: Place;
  stats: Record<string, JsonNumber>;
  items: string[];
  statuses: string[];
}

export interface PlaytestResult {
  file: string;
  passed: boolean;
  failures: string[];
  outcome: World['outcome'];
  ms: number;
  hash: string;
  things: Record<string, ThingReport>;
  events: (Omit<LoggedEvent, 'amount'> & { amount?: JsonNumber })[];
  tracks: Record<string, Place[]>;
  /** How many later events and tracked places the result leaves out, if any. Watches count them all the same. */
  leftOut?: { events: number; places: number };
}

export interface PlaytestOptions {
  /** The most events that the result lists, and the most places in all of its tracks together. */
  mostListed?: number;
  /** Hears the game time, twice in each second of play. */
  onProgress?: (ms: number) => void;
}

/** A day of play can log many millions of events, which no memory holds. */
export const MOST_LISTED = 250_000;
const PROGRESS_TICKS = 30;

/** A playtest under way. */
interface Run extends Evidence {
  things: Map<string, Thing>;
  events: PlaytestResult['events'];
  tracks: Map<string, Place[]>;
  failures: string[];
  mostListed: number;
  /** All the events and places so far, whether or not they are listed. */
  counts: { events: number; places: number };
}

const STALE = 'This recording is stale: the game has changed since it was made.';

/** The result of a playtest that could not start. */
export function failedResult(file: string, failures: string[]): PlaytestResult {
  return { file, passed: false, failures, outcome: 'running', ms: 0, hash: '', things: {}, events: [], tracks: {} };
}

function startRun(game: Game, playtest: Playtest, mostListed: number): Run {
  const things = new Map<string, Thing>();
  return {
    game,
    world: startWorld(game, playtest),
    things,
    events: [],
    watches: new Map(Object.entries(playtest.watch).map(([name, watch]) => [name, createWatcher(watch, things)])),
    tracks: new Map(playtest.track.map((name) => [name, []])),
    failures: [],
    mostListed,
    counts: { events: 0, places: 0 },
  };
}

/** Plays a playtest to its end. A problem in the content that stops play fails it, with the reason. */
export function runPlaytest(
  game: Game,
  playtest: Playtest,
  file: string,
  options: PlaytestOptions = {},
): PlaytestResult {
  let run: Run | undefined;
  /** A world that stopped halfway through a tick has none. */
  let hash = '';
  try {
    run = startRun(game, playtest, options.mostListed ?? MOST_LISTED);
    play(run, playtest, options.onProgress);
    hash = hashWorld(run.world);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    if (!run) return failedResult(file, [error.message]);
    run.failures.push(`at ${toMs(run.world.tick)} ms: ${error.message}`);
  }
  if (run.failures.length > 0 && isStale(game, playtest)) run.failures.push(STALE);
  return report(run, file, hash);
}

function play(run: Run, playtest: Playtest, onProgress: PlaytestOptions['onProgress']): void {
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
      if (thing && ++run.counts.places <= run.mostListed) track.push(placeOf(game, thing));
    }
    checkDue();
    if (world.tick % PROGRESS_TICKS === 0) onProgress?.(ms);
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
    if (event.type === 'choose' && event.offered)
      run.failures.push(`at ${ms} ms: "${event.what}" is chosen, but the page offers ${event.offered.join(', ')}`);
    for (const logged of logEvent(event, ms)) {
      for (const watcher of run.watches.values()) watcher.add(logged);
      if (++run.counts.events > run.mostListed) continue;
      run.events.push(logged.amount === undefined ? logged : { ...logged, amount: jsonNumber(logged.amount) });
    }
  }
}

function jsonNumber(value: number): JsonNumber {
  return Number.isFinite(value) ? value : value > 0 ? 'Infinity' : '-Infinity';
}

function report(run: Run, file: string, hash: string): PlaytestResult {
  const { game, world, things, events, tracks, failures, counts, mostListed } = run;
  const leftOut = { events: Math.max(0, counts.events - mostListed), places: Math.max(0, counts.places - mostListed) };
  const describe = (thing: Thing): ThingReport => ({
    is: thing.item ?? thing.is,
    alive: thing.alive,
    at: placeOf(game, thing),
    stats: Object.fromEntries(Object.entries(thing.stats).map(([stat, value]) => [stat, jsonNumber(value)])),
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
    events,
    tracks: Object.fromEntries(tracks),
    ...(leftOut.events + leftOut.places > 0 && { leftOut }),
  };
}
