/** The one way in which stored data changes shape: saves, the editor's recovery data and content. */

/** Turns data of one version into data of the next. It throws if the data is not what that version stored. */
export type Migration<Data> = (data: Data) => Data;

/** The first migration leads from version 1 to 2, so adding one is what raises the version. */
export function latestVersion<Data>(migrations: readonly Migration<Data>[]): number {
  return migrations.length + 1;
}

export type Migrated<Data> = { status: 'ok'; data: Data } | { status: 'newer' } | { status: 'unreadable' };

/** Brings data up to the latest version. Whatever is not `ok` must be left as it is stored. */
export function migrate<Data>(data: Data, version: unknown, migrations: readonly Migration<Data>[]): Migrated<Data> {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return { status: 'unreadable' };
  if (version > latestVersion(migrations)) return { status: 'newer' };
  try {
    return { status: 'ok', data: migrations.slice(version - 1).reduce((older, migration) => migration(older), data) };
  } catch {
    return { status: 'unreadable' };
  }
}
