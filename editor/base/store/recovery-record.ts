/** What one tab stores so that its history and unsaved edits outlast the page. */
import * as Type from 'typebox';
import { Check } from 'typebox/schema';
import { ENCODINGS } from '../../../engine/content/text-encoding.ts';
import { isObject, type JsonObject } from '../../../engine/content/json-paths.ts';
import { latestVersion, migrate, type Migrated, type Migration } from '../../../engine/game/run-migrations.ts';

const text = Type.Union([Type.String(), Type.Null()]);
const steps = Type.Array(
  Type.Object({
    label: Type.String(),
    patches: Type.Array(Type.Object({ path: Type.String(), before: text, after: text })),
  }),
);
const RecoveryRecord = Type.Object({
  /** Rises each time that the tab stores its record, to tell which of several copies is the latest. */
  count: Type.Number(),
  /** In milliseconds since 1970. */
  storedAt: Type.Number(),
  past: steps,
  future: steps,
  unsaved: Type.Array(Type.Object({ path: Type.String(), text, version: text, base: text })),
  deleted: Type.Array(Type.Object({ path: Type.String(), encoding: Type.Enum([...ENCODINGS]) })),
});
export type RecoveryRecord = Type.Static<typeof RecoveryRecord>;

const MIGRATIONS: Migration<JsonObject>[] = [
  // Version 1 has no time, and no text to merge an edit from. A file in an encoding that is not allowed returns as UTF-8.
  (record) => ({
    ...record,
    count: record.count ?? 0,
    storedAt: 0,
    unsaved: (record.unsaved as JsonObject[]).map((edit) => ({ ...edit, base: null })),
    deleted: (record.deleted as JsonObject[]).filter(({ encoding }) => ENCODINGS.some((known) => known === encoding)),
  }),
];

export function readRecord(stored: string): Migrated<RecoveryRecord> {
  let written: unknown;
  try {
    written = JSON.parse(stored);
  } catch {
    return { status: 'unreadable' };
  }
  if (!isObject(written)) return { status: 'unreadable' };
  const migrated = migrate(written, written.version, MIGRATIONS);
  if (migrated.status !== 'ok') return migrated;
  return Check(RecoveryRecord, migrated.data) ? { status: 'ok', data: migrated.data } : { status: 'unreadable' };
}

/** With only the nearest `mostSteps` of undo, and of redo. */
export function writeRecord(record: RecoveryRecord, mostSteps = Infinity): string {
  const { count, storedAt, unsaved, deleted } = record;
  const [past, future] = [record.past, record.future].map((all) => all.slice(Math.max(0, all.length - mostSteps)));
  return JSON.stringify({ version: latestVersion(MIGRATIONS), count, storedAt, past, future, unsaved, deleted });
}
