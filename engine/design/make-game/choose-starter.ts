/** Proposes the starter nearest to a document. Both are read with the same words, so a new starter needs no code. */
import type { GameSummary } from '../../new-game/game-names.ts';
import { wordsIn } from '../read/outline/phrase.ts';
import { GENRE_SIGNS, GENRES, VIEW_WORDS, WORDS } from '../read/vocabulary/word-lists.ts';

/** A document says what sort of game it is near its start, so words there count this many times. */
const OPENING = { characters: 2500, weight: 3 };
/** A genre's starter beats the plain one of its view if the document names the genre, or has this many signs of it. */
const SIGNS_NEEDED = 3;

type Genre = keyof typeof GENRES;

export function chooseStarter<Starter extends GameSummary>(
  text: string,
  starters: readonly Starter[],
): Starter | undefined {
  const [opening, rest] = [text.slice(0, OPENING.characters), text.slice(OPENING.characters)].map(wordsIn);
  const countOf = (list: { count(words: string): number }): number =>
    list.count(opening) * OPENING.weight + list.count(rest);
  // Heroes jump in some top-down games too, and one word proves little.
  const view = countOf(VIEW_WORDS.side) > countOf(VIEW_WORDS['top-down']) * 2 + 2 ? 'side' : 'top-down';
  const words = `${opening} ${rest}`;
  const nearness = ({ id, title }: Starter): number => {
    const own = wordsIn(`${id} ${title}`);
    const genres = (Object.keys(GENRES) as Genre[]).filter(
      (genre) => GENRES[genre].in(own) || GENRE_SIGNS[genre].in(own),
    );
    const scores = genres.map((genre) => {
      const signs = new Set(
        words.match(new RegExp(String.raw`\b${GENRE_SIGNS[genre].pattern}`, 'g'))?.map((sign) => sign.slice(0, 5)),
      );
      return signs.size + (GENRES[genre].in(words) ? SIGNS_NEEDED + 1 : 0);
    });
    // A roguelike has quests and levels too, so it takes one more sign to leave the generated rooms.
    const plain = SIGNS_NEEDED - 0.5 + Number(WORDS.generated.in(words));
    return genres.length === 0 ? plain : Math.max(...scores);
  };
  const ofView = starters.filter((starter) => starter.view === view);
  return (ofView.length > 0 ? ofView : starters).toSorted((a, b) => nearness(b) - nearness(a)).at(0);
}
