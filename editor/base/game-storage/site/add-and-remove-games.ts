/** Changes to the list of a site's games. Each is one transaction. */
import { GAME_FILE, isContentPath } from '../../../../engine/content/classify-file-paths.ts';
import { whyNotANewGame } from '../../../../engine/new-game/check-new-game.ts';
import { summaryOf, type GameSummary } from '../../../../engine/new-game/game-names.ts';
import { randomId } from '../../../../engine/new-game/random-id.ts';
import type { FileBytes } from '../game-storage.ts';
import { refuseNewerFormat, versioned } from './check-save.ts';
import { readFile, type Folder } from './folder/folder-operations.ts';
import { allFilesOf, newRecord, putFile, type GameDatabase, type Transaction } from './game-database.ts';

/** The id of an opened folder starts with this, which no game's name does. */
export const FOLDER_ID = 'folder.';
/** Leaves room in a name for a number. */
const MOST_LETTERS = 54;

export interface GameListChanges {
  /** `files` may hold more than content. A name that is taken is refused, or else gets a number. */
  add(name: string, files: FileBytes, ifTaken: 'refuse' | 'number'): Promise<GameSummary>;
  /** A folder that has been opened before is the same game. */
  addFolder(folder: Folder): Promise<GameSummary>;
  /** Puts a shipped game back as it ships. The changed game is kept under another name, and is returned. */
  reset(id: string): Promise<GameSummary | undefined>;
  /** Deletes a game from the browser. An opened folder only leaves the list. */
  remove(id: string): Promise<void>;
}

export function gameListChanges(database: GameDatabase, shipped: readonly GameSummary[]): GameListChanges {
  async function freeName(transaction: Transaction, wanted: string): Promise<string> {
    const stored = (await transaction.objectStore('games').getAll()).filter(({ folder }) => !folder);
    const taken = new Set([...shipped, ...stored].map(({ name }) => name.toLowerCase()));
    let name = wanted;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted.slice(0, MOST_LETTERS)}-${number}`;
    return name;
  }

  return {
    async add(wanted, files, ifTaken) {
      const content = new Map([...files].filter(([path]) => isContentPath(path)));
      const refusal = whyNotANewGame(wanted, content);
      if (refusal) throw new Error(refusal);
      refuseNewerFormat(content.get(GAME_FILE));
      const stored = [...content].map(([path, bytes]) => versioned(path, bytes));
      const [id, filesKey] = [`${wanted}-${randomId(8)}`, randomId(16)];
      return database.write(id, async (transaction) => {
        const name = await freeName(transaction, wanted);
        if (name !== wanted && ifTaken === 'refuse')
          throw new Error(`There is already a game called "${wanted}" in this browser. Choose another name.`);
        for (const file of stored) putFile(transaction, 'content', filesKey, file);
        for (const [path, bytes] of files)
          if (!content.has(path)) putFile(transaction, 'others', filesKey, { path, bytes });
        const summary = summaryOf(id, name, content.get(GAME_FILE));
        await transaction.objectStore('games').put({ ...newRecord(summary), filesKey, changedAt: Date.now() });
        return summary;
      });
    },
    async addFolder(folder) {
      const settings = await readFile(folder, GAME_FILE);
      if (!settings) throw new Error(`"${folder.name}" has no ${GAME_FILE}. Choose the folder that holds that file.`);
      refuseNewerFormat(settings.bytes);
      let id = FOLDER_ID + randomId(8);
      for (const record of await database.read((transaction) => transaction.objectStore('games').getAll()))
        if (await record.folder?.isSameEntry(folder)) id = record.id;
      const summary = summaryOf(id, folder.name, settings.bytes);
      await database.write(id, (transaction) =>
        transaction.objectStore('games').put({ ...newRecord(summary), folder }),
      );
      return summary;
    },
    reset: (id) =>
      database.write(id, async (transaction) => {
        const games = transaction.objectStore('games');
        const [changed, original] = [await games.get(id), shipped.find((game) => game.id === id)];
        if (!original || !changed?.filesKey) return undefined;
        const name = await freeName(transaction, `${changed.name}-changed`);
        const kept = { ...changed, id: `${name}-${randomId(8)}`, name };
        await games.put(kept);
        // The record stays, so that other tabs can tell a reset from a store that was cleared.
        await games.put(newRecord(original));
        return kept;
      }),
    remove: (id) =>
      database.write(id, async (transaction) => {
        const filesKey = (await transaction.objectStore('games').get(id))?.filesKey;
        if (filesKey) await transaction.objectStore('content').delete(allFilesOf(filesKey));
        if (filesKey) await transaction.objectStore('others').delete(allFilesOf(filesKey));
        await transaction.objectStore('games').delete(id);
      }),
  };
}
