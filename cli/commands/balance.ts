import { extname, join } from 'node:path';
import { pathOf } from '../../engine/content/classify-file-paths.ts';
import { formatText } from '../../engine/content/format-json-text.ts';
import { linkGame, type Game } from '../../engine/game/game.ts';
import { counted } from '../../engine/game/plural.ts';
import type { Study } from '../../engine/balance/list-study-trials.ts';
import { playStudy } from '../../engine/balance/play-study.ts';
import { whyNoRelicStudy } from '../../engine/balance/relics/relic-findings.ts';
import { reportOf } from '../../engine/balance/build-report.ts';
import { checkTargets, targetsToCheck, whyNothingToCheck } from '../../engine/balance/check-targets.ts';
import { playtestOf, type TrialResult } from '../../engine/balance/trial-types-and-setup.ts';
import { trialText } from '../../engine/balance/figures-in-words.ts';
import type { Skill } from '../../engine/bots/bot.ts';
import { reportCsv, verdictsCsv } from '../balance/csv-report.ts';
import { reportHtml, verdictsHtml } from '../balance/html-report.ts';
import { mergeReports, originOf, readReport } from '../balance/read-and-merge-reports.ts';
import { reportLines, verdictLines } from '../balance/terminal-report.ts';
import { refuseUnreadTargets } from '../balance/refuse-unloaded-targets.ts';
import { withWorkers } from '../balance/trial-worker-threads.ts';
import { checkOutputs, writeOutputs, type Output } from '../files/write-command-outputs.ts';
import { gameRoot } from '../read-game-folder.ts';
import { loadPlayable } from '../load-game.ts';
import { CallError, CommandRefusal, type Outcome } from '../command-outcome-and-errors.ts';

interface Options {
  runs?: number;
  seed: number;
  skill?: Skill[];
  study?: Study[];
  tries?: number;
  jobs?: number;
  out?: string[];
  against?: string;
  merge?: string[];
  recordings?: string;
  check?: boolean;
  quick?: boolean;
}

type Formats = Record<'.csv' | '.html', () => string>;

function withFiles(
  root: string,
  outcome: Outcome,
  out: readonly string[],
  formats: Formats,
  recordings: readonly Output[] = [],
): Outcome {
  const reports = out.map((path) => {
    const format = extname(path).toLowerCase();
    return {
      path,
      data: format === '.json' ? `${JSON.stringify(outcome.json)}\n` : formats[format as keyof Formats](),
    };
  });
  writeOutputs(root, [...reports, ...recordings]);
  return { ...outcome, lines: [...outcome.lines, ...out.map((path) => `Wrote ${path}`)] };
}

async function check(
  root: string,
  game: Game,
  { quick = false, seed, runs, jobs, out = [] }: Options,
): Promise<Outcome> {
  refuseUnreadTargets(root);
  const targets = targetsToCheck(game.content, quick);
  const verdicts = await withWorkers(jobs, (play) => checkTargets(game.content, targets, { first: seed, runs }, play));
  const skipped = Object.keys(game.content.targets).filter((id) => !Object.hasOwn(targets, id));
  const error = whyNothingToCheck(game.content, quick);
  const lines = [
    ...(verdicts.length > 0 ? verdictLines(verdicts) : []),
    ...(skipped.length > 0 ? [`--quick left out ${counted(skipped.length, 'whole-run target')}.`] : []),
    ...(error ? [`Nothing was checked. ${error}`] : []),
  ];
  const ok = !error && verdicts.every(({ holds }) => holds);
  return withFiles(root, { ok, json: { targets: verdicts, skipped, error }, lines }, out, {
    '.csv': () => verdictsCsv(verdicts),
    '.html': () => verdictsHtml(game, verdicts),
  });
}

function playJob(game: Game, options: Options): Promise<TrialResult[]> {
  const { seed, runs, tries, study = ['runs'], skill = ['average'] } = options;
  const why = study.join() === 'relics' ? whyNoRelicStudy(game) : undefined;
  if (why) throw new CommandRefusal(why);
  return withWorkers(options.jobs, (play) =>
    playStudy(game, { studies: study, skills: skill, seed, runs, tries }, play),
  );
}

function recordingsOf(game: Game, all: readonly TrialResult[], folder: string): Output[] {
  const unfinished = all.filter(({ trial, outcome }) => 'skill' in trial && ['stuck', 'crashed'].includes(outcome));
  return unfinished.map((played) => {
    const name = `${played.outcome} ${trialText(played.trial)}`.replaceAll(/[^\p{L}\p{M}\p{N}_]+/gu, '-');
    const data = formatText(JSON.stringify(playtestOf(game, played)));
    return { path: join(folder, `${name}.json`), data, isRecording: true };
  });
}

export async function balance(folder: string, options: Options): Promise<Outcome> {
  const { out = [], against, merge, recordings } = options;
  const unknown = out.find((path) => !/^\.(json|csv|html)$/i.test(extname(path)));
  if (unknown !== undefined) throw new CallError(`--out must end in .json, .csv or .html, and "${unknown}" does not.`);
  if (options.quick && !options.check) throw new CallError('--quick goes with --check.');
  const root = gameRoot(folder);
  const game = linkGame(loadPlayable(root).content);
  const anyRecording = recordings ? [{ path: join(recordings, 'stuck.json'), isRecording: true }] : [];
  checkOutputs(root, [...out.map((path) => ({ path })), ...anyRecording]);
  if (options.check) return check(root, game, options);

  const origin = originOf(game.content);
  const before = against === undefined ? [] : readReport(against).played;
  const report = reportOf(game, merge ? mergeReports(merge, origin) : await playJob(game, options), before);
  const findings = report.findings.map((one) => ({
    ...one,
    files: [one.about, one.also].flatMap((about) => (about ? pathOf(about.kind, about.id) : [])),
    recording: one.watch && playtestOf(game, one.watch),
  }));
  const recorded = recordings ? recordingsOf(game, report.played, recordings) : [];
  const lines = [
    ...reportLines(report),
    ...(recordings ? [`Wrote ${counted(recorded.length, 'recording')} to ${recordings}`] : []),
  ];
  const ok = findings.every(({ type }) => type !== 'crash');
  return withFiles(
    root,
    { ok, json: { ...origin, ...report, findings }, lines },
    out,
    {
      '.csv': () => reportCsv(report),
      '.html': () => reportHtml(game, report),
    },
    recorded,
  );
}
