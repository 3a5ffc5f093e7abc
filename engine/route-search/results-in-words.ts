/** The results of a route search in words. A search that fails says "no way found", and never that there is none. */
import { LIMITS } from '../../schemas/kinds.ts';
import type { TargetResult, LevelRoutes } from './check-level-can-be-finished.ts';
import type { RouteTarget } from './list-exits-and-pick-ups.ts';
import type { StuckPlace } from './soft-locks/stuck-places.ts';
import type { Proof } from './explored-moments.ts';

/** `target` is the exit that it is about, or null for a level that has none placed. */
export interface RouteWarning {
  target: RouteTarget | null;
  message: string;
}

const PAST_THE_LIMIT = `the level is past the search's limit of ${LIMITS.searchedThings.toLocaleString('en')} things`;

export function routeVerdictOf(proof: Proof | null): 'proved' | 'no way found' {
  return proof ? 'proved' : 'no way found';
}

export function placeName({ name, at }: RouteTarget): string {
  return `${name} [${at.join(', ')}]`;
}

export function listOf(names: readonly string[], joiner: string = 'and'): string {
  const quoted = names.map((name) => `"${name}"`);
  return [quoted.slice(0, -1).join(', '), ...quoted.slice(-1)].filter(Boolean).join(` ${joiner} `);
}

/** What the hero of a proof began with, because earlier levels surely give it. */
export function broughtIn({ trail: { start } }: Proof): string[] {
  return [...new Set([...(start.hero?.items ?? []), ...Object.keys({ ...start.hero?.stats, ...start.gameVars })])];
}

function withBrought(proof: Proof): string {
  return broughtIn(proof).length > 0 ? `, with ${listOf(broughtIn(proof))} from earlier levels` : '';
}

/** A line for each move that the level gives, in order, and for each exit that needs any. */
export function describeOrder({ moves, answers }: LevelRoutes): string[] {
  const exits = answers.filter(({ needs }) => needs.length > 0);
  if (moves.length < 2 && exits.length === 0) return [];
  const needing = (needs: string[], index: number): string =>
    needs.length > 0 ? `, which needs ${listOf(needs)}` : index > 0 ? ', which may need none of the others' : '';
  return [
    ...moves.map(({ item, room, needs }, index) => `${index + 1}. "${item}" in "${room}"${needing(needs, index)}`),
    ...exits.map(({ target, needs }) => `then the exit "${target.name}"${needing(needs, 0)}`),
  ];
}

export function describeSoftLock({ room, at, without, spent, isStart }: StuckPlace): string {
  if (spent)
    return `the game can no longer be finished once the hero spends his last "${spent.key}" on the "${spent.on}" at [${at.join(', ')}] in "${room}"`;
  const lacking = without.length > 0 ? ` without ${listOf(without, 'or')}` : '';
  if (isStart) return `the game can't be finished from its start at [${at.join(', ')}] in "${room}"${lacking}`;
  return `the game can no longer be finished once the hero is at [${at.join(', ')}] in "${room}"${lacking}`;
}

export function adviseOnSoftLock({ spent, isStart }: StuckPlace): string {
  if (spent)
    return 'No key is left for the way on. Add one that he can get to, or have the two locks ask for different keys.';
  if (isStart) return "He can't get enough of it. Put it where he can get to it first, or open another way.";
  return 'He can get there, but not on to an exit. Give him a way back, or close the way in.';
}

function reachOf(answer: TargetResult | undefined): string | undefined {
  if (!answer?.deadEnd) return undefined;
  const { room, roomIndex, nearest } = answer.deadEnd;
  const where = roomIndex === answer.target.roomIndex ? '' : ` in "${room}"`;
  return `[${nearest.join(', ')}]${where}`;
}

/** The result for one exit or pick-up. Without one, it is the result for finishing the level by any means. */
export function describeRoute(levelRoutes: LevelRoutes, answer: TargetResult | undefined): string {
  const proof = answer ? answer.proof : levelRoutes.wayOut;
  if (!answer && !proof && levelRoutes.isEndless && levelRoutes.crash === null) return 'endless, so it needs no exit';
  const recording = proof?.trail.recording;
  const detail = proof
    ? ` by ${recording ? `the recording "${recording}"` : 'the search'}${withBrought(proof)}`
    : whyUnproved(levelRoutes, answer);
  return `${answer ? '' : 'no exit is placed; finishing it: '}${routeVerdictOf(proof)}${detail}`;
}

function whyUnproved(levelRoutes: LevelRoutes, answer: TargetResult | undefined): string {
  if (levelRoutes.crash !== null) return `, as play stopped: ${levelRoutes.crash}`;
  if (levelRoutes.isTooLarge) return `, as ${PAST_THE_LIMIT}`;
  const reach = reachOf(answer);
  return reach ? ` beyond ${reach}` : '';
}

function warningOf(levelRoutes: LevelRoutes, answer?: TargetResult): RouteWarning {
  const { level, lapsed, crash, isTooLarge } = levelRoutes;
  const goal = answer ? `the exit "${answer.target.name}"` : 'the end';
  const reach = reachOf(answer);
  const sentences = [
    `no way found to ${goal} of the level "${'floor' in level ? level.floor : level.room}".`,
    reach && `The search got as far as ${reach}.`,
    isTooLarge && `It was not searched, since ${PAST_THE_LIMIT}.`,
    crash && `Play stopped: ${crash}`,
    lapsed.length > 0 && `The recording "${lapsed.at(-1)}" no longer finishes the level.`,
    answer?.deadEnd && `It did not try ${answer.deadEnd.untried.join('; ')}.`,
    isTooLarge
      ? 'Split it, or record a playtest that gets there.'
      : 'Open a way, or record a playtest that gets there.',
  ];
  return { target: answer?.target ?? null, message: sentences.filter(Boolean).join(' ') };
}

/**
 * A pick-up earns no warning, since it may rightly wait for something that the hero doesn't start with. A level with no
 * exit placed earns one only if a recording expects to finish it and fails. The loader warns if nothing can end it.
 */
export function warningsOf(levelRoutes: LevelRoutes): RouteWarning[] {
  const exits = levelRoutes.answers.filter(({ target }) => target.kind === 'exit');
  if (exits.length === 0) return !levelRoutes.wayOut && levelRoutes.lapsed.length > 0 ? [warningOf(levelRoutes)] : [];
  return exits.filter(({ proof }) => !proof).map((answer) => warningOf(levelRoutes, answer));
}
