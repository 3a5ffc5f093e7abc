/** A report is a function of the game and its played trials, so reports merge by joining their trials. */
import type { Place } from '../../schemas/fields.ts';
import type { Game } from '../game/game.ts';
import { sum } from './confidence-intervals.ts';
import { findingsOf, type BalanceFinding } from './notable-findings.ts';
import { relicReportsOf, type RelicReport } from './relics/judge-relics.ts';
import { relicFindings } from './relics/relic-findings.ts';
import { isWholeRun } from './trials-to-samples.ts';
import { groupBy, endingOf, tablesOf, type ReportTable } from './samples-to-tables.ts';
import { trialKey, type TrialResult, type Replay } from './trial-types-and-setup.ts';
import { deathsIn } from './watch-deaths.ts';

export interface Deaths {
  room: string;
  places: { at: Place; killer: string; watch: Replay }[];
}

export interface Report {
  /** Whole runs, without those that were given an item. Each is a win, a loss, stuck or a crash. */
  runs: number;
  wins: number;
  losses: number;
  stuck: number;
  crashes: number;
  simulatedMs: number;
  findings: BalanceFinding[];
  tables: ReportTable[];
  /** What the study of relics found, for each skill. */
  relics: RelicReport[];
  /** The deadliest room first. */
  deaths: Deaths[];
  played: TrialResult[];
}

/** By seed and then by key, so that no sum depends on how the work was split. */
function inOrder(played: readonly TrialResult[]): TrialResult[] {
  return [...new Map(played.map((one) => [trialKey(one.trial), one]))]
    .sort(([keyA, a], [keyB, b]) => a.trial.seed - b.trial.seed || (keyA < keyB ? -1 : 1))
    .map(([, one]) => one);
}

function deathsOf(played: readonly TrialResult[]): Deaths[] {
  const deaths = played.flatMap((one) =>
    isWholeRun(one) || one.trial.of === 'room' ? deathsIn(one).map((death) => ({ ...death, one })) : [],
  );
  return [...groupBy(deaths, ({ room }) => room)]
    .map(([room, group]) => ({
      room,
      places: group.map(({ at, cause, ms, one }) => ({ at, killer: cause, watch: endingOf({ ...one, ms }) })),
    }))
    .sort((a, b) => b.places.length - a.places.length);
}

/** With `before`, each figure also has its change since those trials. */
export function reportOf(game: Game, unordered: readonly TrialResult[], before: readonly TrialResult[] = []): Report {
  const played = inOrder(unordered);
  const runs = played.filter(isWholeRun);
  const count = (outcome: TrialResult['outcome']): number => runs.filter((run) => run.outcome === outcome).length;
  const tables = tablesOf(played, before);
  const relics = relicReportsOf(game, played, tables);
  return {
    runs: runs.length,
    wins: count('won'),
    losses: count('lost'),
    stuck: count('stuck'),
    crashes: count('crashed'),
    simulatedMs: sum(runs.map(({ ms }) => ms)),
    findings: [...findingsOf(game, played, tables), ...relics.flatMap(relicFindings)],
    tables,
    relics,
    deaths: deathsOf(played),
    played,
  };
}
