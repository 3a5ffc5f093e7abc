import { LIMITS } from '../../schemas/kinds.ts';
import { latestVersion, migrate } from '../game/run-migrations.ts';
import { CONTENT_MIGRATIONS } from './content-migrations.ts';
import { readValue, setValue } from './edit-json-text.ts';
import { decodeText, encodingProblem } from './text-encoding.ts';
import { own } from './json-paths.ts';
import type { Files } from './load.ts';
import { GAME_FILE, kindAt } from './classify-file-paths.ts';
import { fileProblem, type Problem } from './problem.ts';

/** The version of the content format that this release reads and writes. */
export const FORMAT_VERSION = latestVersion(CONTENT_MIGRATIONS);

export interface Upgrade {
  /** The new text of each file that changes. Null deletes it. */
  changes: Map<string, string | null>;
  /** Why an older game stays as it is. */
  problem?: Problem;
}

/** What brings an older game to this release's format: all of it, or nothing. */
export function upgradeOf(files: Files): Upgrade {
  const changes: Upgrade['changes'] = new Map();
  const written = files.get(GAME_FILE) ?? '';
  const format = written.length > LIMITS.fileBytes ? undefined : own(readValue(textOf(written) ?? ''), 'format');
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1 || format >= FORMAT_VERSION)
    return { changes };
  const refused = (cause: string): Upgrade => ({
    changes,
    problem: fileProblem(GAME_FILE, `this game can't be upgraded from format ${format} to ${FORMAT_VERSION}: ${cause}`),
  });
  const texts = new Map<string, string>();
  for (const [path, data] of [...files].filter(([file]) => kindAt(file))) {
    const text = data.length > LIMITS.fileBytes ? undefined : textOf(data);
    if (text === undefined || readValue(text) === undefined) return refused(`${path} can't be read. Fix it first.`);
    texts.set(path, text);
  }
  const migrated = migrate(texts, format, CONTENT_MIGRATIONS);
  if (migrated.status !== 'ok') return refused('it is not valid in that format. Fix it with the release that made it.');
  const settings = setValue(migrated.data.get(GAME_FILE) ?? '{}', ['format'], FORMAT_VERSION);
  const after = new Map(migrated.data).set(GAME_FILE, settings);
  for (const path of new Set([...texts.keys(), ...after.keys()]))
    if (after.get(path) !== texts.get(path)) changes.set(path, after.get(path) ?? null);
  return { changes };
}

export function withUpgrade(files: Files, { changes }: Upgrade): Files {
  if (changes.size === 0) return files;
  return new Map([...new Map([...files, ...changes])].flatMap(([path, data]) => (data === null ? [] : [[path, data]])));
}

function textOf(data: Uint8Array | string): string | undefined {
  if (typeof data === 'string') return data.replace(/^\uFEFF/, '');
  return encodingProblem('', data) ? undefined : decodeText(data);
}
