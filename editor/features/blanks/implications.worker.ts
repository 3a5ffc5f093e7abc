import { expose } from 'comlink';
import { linkGame, type Game } from '../../../engine/game/game.ts';
import { implications } from '../../../engine/playtest/number-implications.ts';
import type { Content } from '../../../schemas/content.ts';
import type { Kind } from '../../../schemas/kinds.ts';

let game: Game | undefined;

const api = {
  setContent(content: Content): void {
    game = linkGame(content);
  },
  implications: (kind: Kind, id: string, pointer: string): string[] =>
    game ? implications(game, kind, id, pointer) : [],
};

export type ImplicationsWorker = typeof api;

expose(api);
