import { expose } from 'comlink';
import { linkGame, type Game } from '../../../engine/game/game.ts';
import { implications } from '../../../engine/playtest/number-implications.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import { withUpdate, type ContentUpdate } from '../../base/workers/content-updates.ts';

let game: Game | undefined;

const api = {
  update(update: ContentUpdate): void {
    game = linkGame(withUpdate(game?.content, update));
  },
  implications: (kind: Kind, id: string, pointer: string): string[] =>
    game ? implications(game, kind, id, pointer) : [],
};

export type ImplicationsWorker = typeof api;

expose(api);
