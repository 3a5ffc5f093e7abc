/** Programs can't look inside a game, so the shape of resolved content can change between releases. */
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
