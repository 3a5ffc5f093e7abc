/** To programs a game is opaque, so that resolved content stays free to change. */
import type { Content } from '../schemas/content.ts';
import type { Game } from './types/shared.js';

export function asGame(content: Content): Game {
  return { content } as unknown as Game;
}

export function contentOf(game: Game | null): Content {
  const content = (game as { content?: Content } | null)?.content;
  if (!content) throw new TypeError('This needs the `game` that loadGame gives. If that is null, see its `problems`.');
  return content;
}
