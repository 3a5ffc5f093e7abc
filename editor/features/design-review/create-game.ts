import type { Choice } from '../../../engine/design/make-game/propose-parts.ts';
import { withDocument } from '../../../engine/design/make-game/with-document.ts';
import type { OpenDocument } from '../../../engine/design/read/open-document.ts';
import { gameFromStarter } from '../../../engine/new-game/game-from-starter.ts';
import { folderNameOf, type GameSummary } from '../../../engine/new-game/game-names.ts';
import { gameStorage } from '../../base/game-storage/page-storage.ts';
import { connect } from '../../base/workers/connect.ts';
import { fetchLibrary } from '../gallery/fetch-library-or-game.ts';
import type { MakeGameWorker } from './make-game.worker.ts';

/** The files are made in the page, so it is the same with a server and without one. */
export async function createGame(
  title: string,
  starterId: string,
  { text, tree, reading }: OpenDocument,
  choices: Choice[],
): Promise<GameSummary> {
  const name = folderNameOf(title);
  const worker = connect<MakeGameWorker>(
    new Worker(new URL('./make-game.worker.ts', import.meta.url), { type: 'module' }),
  );
  try {
    const [starter, library] = await Promise.all([gameStorage.source('shipped', starterId), fetchLibrary()]);
    const kept = { ...reading, findings: choices };
    const made = await worker.call((make) => make(gameFromStarter(starter, name, title), library.files, kept, choices));
    return await gameStorage.create(name, withDocument(made, text, tree));
  } finally {
    worker.stop();
  }
}
