/** The limits that stop rules which run away, before they freeze play or use up the memory. */
import { LIMITS } from '../../schemas/kinds.ts';
import type { RuleEvent } from './event-types.ts';
import { ContentError } from './content-error.ts';
import type { World } from './world.ts';

/** Events that rules cause in one go, and rules in one chain of causes. */
const MOST_EVENTS = 100_000;
const LONGEST_CHAIN = 256;
/** Delayed signals on their way. */
const MOST_SIGNALS = 100_000;
/** Panels, or scenes, that wait their turn. */
const MOST_WAITING = 1000;
/** In one tick: the things that actions look through for their targets, and the targets that they act on. */
const MOST_LOOKED_AT = 50_000_000;
const MOST_ACTED_ON = 500_000;

/** The work of the tick in progress. It is no part of the world, since every tick counts from nothing. */
const work = { counting: false, lookedAt: 0, actedOn: 0 };

export function resetWork(counting: boolean): void {
  work.counting = counting;
  work.lookedAt = work.actedOn = 0;
}

/** It grows whenever an action runs, which may have moved or changed anything. */
export function targetsActedOn(): number {
  return work.actedOn;
}

export function countWork(lookedAt: number, actedOn: number, causes: readonly string[]): void {
  if (!work.counting) return;
  work.lookedAt += lookedAt;
  work.actedOn += actedOn;
  if (work.lookedAt > MOST_LOOKED_AT)
    throw pastLimit(`Actions look through more than the limit of ${MOST_LOOKED_AT} things in one tick.`, causes);
  if (work.actedOn > MOST_ACTED_ON)
    throw pastLimit(`Actions have more than the limit of ${MOST_ACTED_ON} targets in one tick.`, causes);
}

export function checkRoomFor(world: World, count: number, what: string, causes: readonly string[]): void {
  if (world.things.length + world.shots.count + count > LIMITS.liveThings)
    throw pastLimit(`Making more of "${what}" would pass the limit of ${LIMITS.liveThings} live things.`, causes);
}

export function checkRoomForSignal(world: World, signal: string, causes: readonly string[]): void {
  if (world.signals.length >= MOST_SIGNALS)
    throw pastLimit(
      `Sending more of "${signal}" would pass the limit of ${MOST_SIGNALS} signals on their way.`,
      causes,
    );
}

export function checkRoomInQueue(
  waiting: readonly object[],
  what: 'panels' | 'scenes',
  causes: readonly string[],
): void {
  if (waiting.length >= MOST_WAITING)
    throw pastLimit(`More than the limit of ${MOST_WAITING} ${what} are waiting their turn.`, causes);
}

/** `first` is how many events were queued before any rule heard one. */
export function checkQueue(queue: RuleEvent[], first: number, next: RuleEvent): void {
  if (queue.length <= first + MOST_EVENTS && next.causes.length <= LONGEST_CHAIN) return;
  const { causes } = next.causes.length > LONGEST_CHAIN ? next : queue[queue.length - 1];
  queue.length = 0;
  throw endless(causes);
}

export function checkChain(causes: readonly string[]): void {
  if (causes.length > LONGEST_CHAIN) throw endless(causes);
}

function endless(causes: readonly string[]): ContentError {
  return new ContentError(`These rules keep setting each other off without end: ${nameRules(causes)}.`);
}

function pastLimit(message: string, causes: readonly string[]): ContentError {
  return new ContentError(causes.length > 0 ? `${message} The rules that led to it: ${nameRules(causes)}.` : message);
}

/** Names the rules of a chain of causes, each once. */
function nameRules(causes: readonly string[]): string {
  return [...new Set(causes.map((cause) => cause.slice(cause.indexOf(' ') + 1)))].join(', ');
}
