/** Proposes the starter nearest to a document. Both are read with the same words, so a new starter needs no code. */
import type { GameSummary } from '../../new-game/game-names.ts';
import { wordsIn } from '../read/outline/phrase.ts';
import { GENRES, VIEW_WORDS } from '../read/vocabulary/word-lists.ts';

/** A document says what sort of game it is near its start, so words there count this many times. */
const OPENING = { characters: 2500, weight: 3 };
/** The least count at which a genre's starter is better than the plain one of its view. */
const GENRE_NEEDS = 6;

export function chooseStarter<Starter extends GameSummary>(
  text: string,
  starters: readonly Starter[],
): Starter | undefined {
  const [opening, rest] = [text.slice(0, OPENING.characters), text.slice(OPENING.characters)].map(wordsIn);
  const countOf = (list: { count(words: string): number }): number =>
    list.count(opening) * OPENING.weight + list.count(rest);
  // Heroes jump in some top-down games too, and one word proves little.
  const view = countOf(VIEW_WORDS.side) > countOf(VIEW_WORDS['top-down']) * 2 + 2 ? 'side' : 'top-down';
  const nearness = (starter: Starter): number => {
    const genres = Object.values(GENRES).filter((genre) => genre.in(wordsIn(`${starter.id} ${starter.title}`)));
    return genres.length === 0 ? GENRE_NEEDS - 0.5 : Math.max(...genres.map(countOf));
  };
  const ofView = starters.filter((starter) => starter.view === view);
  return (ofView.length > 0 ? ofView : starters).toSorted((a, b) => nearness(b) - nearness(a)).at(0);
}
