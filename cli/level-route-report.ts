/** What `validate` says about the levels of a side-view game, and about getting stuck in a top-down one. */
import type { Files, OnProgress, Problem } from '../engine/content/load.ts';
import { locateInFiles } from '../engine/content/load-stages/locate-problems.ts';
import { linkGame } from '../engine/game/game.ts';
import { counted } from '../engine/game/plural.ts';
import {
  quickRoutesOf,
  type TargetResult,
  type LevelRoutes,
} from '../engine/route-search/check-level-can-be-finished.ts';
import {
  adviseOnSoftLock,
  broughtIn,
  describeOrder,
  describeRoute,
  describeSoftLock,
  placeName,
  routeVerdictOf,
  warningsOf,
  type RouteWarning,
} from '../engine/route-search/results-in-words.ts';
import type { StuckPlace } from '../engine/route-search/soft-locks/stuck-places.ts';
import { findTopDownSoftLocks } from '../engine/route-search/soft-locks/top-down-soft-locks.ts';
import type { Content } from '../schemas/content.ts';

export interface LevelReport {
  problems: Problem[];
  lines: string[];
  /** A top-down game has one report for all its floors, with no entry among the levels. */
  json?: { level: string; exits: object[]; pickUps: object[]; moves: object[]; softLocks: object[] };
  softLocksNotTried: string[];
}

/** The most pick-ups that a line names. --json has them all. */
const MOST_NAMED = 6;

function jsonOf({ target: { name, room, at, kind }, proof, deadEnd, needs }: TargetResult): object {
  const by =
    proof &&
    (proof.trail.recording === null ? { by: 'search' } : { by: 'recording', recording: proof.trail.recording });
  return {
    name,
    room,
    at,
    verdict: routeVerdictOf(proof),
    ...by,
    ...(proof && broughtIn(proof).length > 0 && { brought: broughtIn(proof) }),
    ...(kind === 'exit' && { needs }),
    ...(deadEnd && { nearest: deadEnd.nearest, notTried: deadEnd.untried }),
  };
}

/** It points at the thing that took his key, or else at the row of terrain that he stands in. */
function softLockProblem(files: Files, softLock: StuckPlace): Problem {
  const message = `${describeSoftLock(softLock)}. ${adviseOnSoftLock(softLock)}`;
  const path = softLock.spent ? ['things', softLock.spent.index] : ['terrain', Math.max(0, softLock.at[1])];
  return locateInFiles(files, { kind: 'rooms', id: softLock.room, path, severity: 'warning', message });
}

function notTriedLines(notTried: readonly string[]): string[] {
  return notTried.length > 0 ? ['looking for soft-locks, it did not try:', ...notTried.map((each) => `  ${each}`)] : [];
}

/** It points at the exit in its room's file, or else at the floor's rooms. */
function problemOf(files: Files, floor: string, { target, message }: RouteWarning): Problem {
  const [kind, id] = target ? (['rooms', target.room] as const) : (['floors', floor] as const);
  return locateInFiles(files, {
    kind,
    id,
    path: target ? ['things', target.index] : ['rooms'],
    severity: 'warning',
    message,
  });
}

function linesOf(levelRoutes: LevelRoutes, exits: TargetResult[], pickUps: TargetResult[]): string[] {
  const missed = pickUps.filter(({ proof }) => !proof).map(({ target }) => placeName(target));
  const more = missed.length > MOST_NAMED ? ` and ${missed.length - MOST_NAMED} more` : '';
  const rest = missed.length > 0 ? `; no way found to ${missed.slice(0, MOST_NAMED).join(', ')}${more}` : '';
  const order = describeOrder(levelRoutes);
  return [
    ...exits.map((exit) => `exit "${exit.target.name}": ${describeRoute(levelRoutes, exit)}`),
    ...(exits.length === 0 ? [describeRoute(levelRoutes, undefined)] : []),
    ...(pickUps.length > 0
      ? [`${pickUps.length - missed.length} of ${counted(pickUps.length, 'pick-up')} proved${rest}`]
      : []),
    ...(order.length > 0 ? ['order of moves:', ...order.map((line) => `  ${line}`)] : []),
    ...notTriedLines(levelRoutes.softLocksNotTried),
  ];
}

export function reportLevels(content: Content, files: Files, onProgress: OnProgress): LevelReport[] {
  const game = linkGame(content);
  if (!game.side) {
    onProgress('searching for places to be stuck in');
    const { softLocks, notTried } = findTopDownSoftLocks(game);
    const problems = softLocks.map((softLock) => softLockProblem(files, softLock));
    return [{ problems, lines: notTriedLines(notTried), softLocksNotTried: notTried }];
  }
  return [...game.floors.keys()].map((floor, index) => {
    const level = `level "${floor}", ${index + 1} of ${game.floors.size}`;
    const levelRoutes = quickRoutesOf(game, floor, (text) => onProgress(`${level}: ${text}`));
    const [exits, pickUps] = ['exit', 'pickUp'].map((kind) =>
      levelRoutes.answers.filter(({ target }) => target.kind === kind),
    );
    return {
      problems: [
        ...warningsOf(levelRoutes).map((warning) => problemOf(files, floor, warning)),
        ...levelRoutes.softLocks.map((softLock) => softLockProblem(files, softLock)),
      ],
      lines: [`level "${floor}"`, ...linesOf(levelRoutes, exits, pickUps).map((line) => `  ${line}`)],
      json: {
        level: floor,
        exits: exits.map(jsonOf),
        pickUps: pickUps.map(jsonOf),
        moves: levelRoutes.moves,
        softLocks: levelRoutes.softLocks.map(({ room, at, without, spent }) => ({
          ...{ room, at, without },
          ...(spent && { spent: spent.key, on: spent.on }),
        })),
      },
      softLocksNotTried: levelRoutes.softLocksNotTried,
    };
  });
}
