/** Reports that an earlier call wrote as JSON. Only their trials are read back: every figure is worked out again. */
import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { trialKey, type TrialResult } from '../../engine/balance/trial-types-and-setup.ts';
import { trialText } from '../../engine/balance/figures-in-words.ts';
import { contentHash } from '../../engine/playtest/gameplay-hash.ts';
import { version } from '../../package.json';
import type { Content } from '../../schemas/content.ts';
import { SKILLS } from '../../schemas/playtest.ts';
import { CallError, causeOf } from '../command-outcome-and-errors.ts';

/** What a report was played on. Trials are comparable only if these are equal. */
export interface ReportOrigin {
  release: string;
  content: string;
}

export type SavedReport = ReportOrigin & { played: TrialResult[] };

const [TEXT, NUMBER] = [{ type: 'string' }, { type: 'number' }];

function record(required: Record<string, object>, optional: Record<string, object> = {}): object {
  return { type: 'object', required: Object.keys(required), properties: { ...required, ...optional } };
}

function list(items: object): object {
  return { type: 'array', items };
}

const skill = { enum: SKILLS };
const TRIAL = {
  anyOf: [
    record({ seed: NUMBER, of: { const: 'run' }, skill }, { item: TEXT, relics: list(TEXT) }),
    record({
      seed: NUMBER,
      of: { const: 'waves' },
      skill,
      stage: { enum: ['alone', 'screen', 'confirm'] },
      crowd: NUMBER,
      relics: list(TEXT),
    }),
    record({ seed: NUMBER, of: { const: 'pickUp' }, what: TEXT }),
    record({ seed: NUMBER, of: { const: 'room' }, skill, room: TEXT }, { items: list(TEXT) }),
    record({ seed: NUMBER, of: { const: 'duel' }, skill, enemy: TEXT, weapon: TEXT }),
    record({ seed: NUMBER, of: { const: 'power' }, enemy: TEXT, weapon: TEXT }),
  ],
};
const PLAYED = record(
  {
    trial: TRIAL,
    outcome: { enum: ['won', 'lost', 'stuck', 'crashed'] },
    ms: NUMBER,
    damage: NUMBER,
    floors: list(TEXT),
    fights: list(record({ room: TEXT, atMs: NUMBER, damage: NUMBER, cleared: { type: 'boolean' } })),
  },
  {
    amount: NUMBER,
    confidence: { enum: [0.975, 0.995] },
    fired: list(TEXT),
    prices: list(record({ panel: TEXT, offer: TEXT, price: NUMBER, currency: TEXT, earned: NUMBER, atMs: NUMBER })),
    respawns: list(record({ room: TEXT, at: { ...list(NUMBER), minItems: 2, maxItems: 2 }, cause: TEXT, ms: NUMBER })),
    end: record({ room: TEXT, at: { ...list(NUMBER), minItems: 2, maxItems: 2 } }, { cause: TEXT }),
  },
);

export function originOf(content: Content): ReportOrigin {
  return { release: version, content: contentHash(content) };
}

export function readReport(path: string): SavedReport {
  let report: unknown;
  try {
    report = JSON.parse(readFileSync(path, 'utf8'));
  } catch (error) {
    throw new CallError(
      `can't read the report ${path}: ${error instanceof SyntaxError ? 'it is not JSON' : causeOf(error)}.`,
    );
  }
  const ajv = new Ajv();
  if (ajv.validate<SavedReport>(record({ release: TEXT, content: TEXT, played: list(PLAYED) }), report)) return report;
  const [{ instancePath, message }] = ajv.errors!;
  throw new CallError(
    `${path} is not a JSON report of "balance": ${instancePath || 'it'} ${message}. "balance --out report.json" writes one.`,
  );
}

/** The trials of several reports on this same game. */
export function mergeReports(paths: readonly string[], origin: ReportOrigin): TrialResult[] {
  const holders = new Map<string, string>();
  return paths.flatMap((path) => {
    const { release, content, played } = readReport(path);
    if (release !== origin.release)
      throw new CallError(
        `${path} was made by release ${release}, and this is ${origin.release}. Play its seeds again.`,
      );
    if (content !== origin.content)
      throw new CallError(`${path} was played on other content than this game has now. Play its seeds again.`);
    // Every report has the same drills.
    for (const { trial } of played.filter((one) => 'skill' in one.trial)) {
      const holder = holders.get(trialKey(trial));
      if (holder !== undefined)
        throw new CallError(`${holder} and ${path} both have the ${trialText(trial)}. Give each report its own seeds.`);
      holders.set(trialKey(trial), path);
    }
    return played;
  });
}
