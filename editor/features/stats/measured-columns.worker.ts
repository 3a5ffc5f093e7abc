import { expose } from 'comlink';
import { linkGame, type Game } from '../../../engine/game/game.ts';
import { ContentError } from '../../../engine/sim/index.ts';
import type { Content } from '../../../schemas/content.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import { measure, type Measures } from './measured-columns.ts';

let game: Game | undefined;

const api = {
  setContent(content: Content): void {
    game = linkGame(content);
  },
  /** A definition that stops the game has no measures. */
  measure(kind: Kind, id: string, opponent: string | undefined): Measures {
    try {
      return game ? measure(game, kind, id, opponent) : {};
    } catch (error) {
      if (error instanceof ContentError) return {};
      throw error;
    }
  },
};

export type MeasuresWorker = typeof api;

expose(api);
