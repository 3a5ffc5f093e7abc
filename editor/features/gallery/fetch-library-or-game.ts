/** Fetches what the gallery offers: the library, or another game. */
import { loadGame, type Files } from '../../../engine/content/load.ts';
import { isError } from '../../../engine/content/problem.ts';
import { linkGame, type Game } from '../../../engine/game/game.ts';
import type { GameSummary } from '../../../engine/new-game/game-names.ts';
import { libraryGame, listParts, type Part, type View } from '../../../engine/parts/list-library-parts.ts';
import type { Content } from '../../../schemas/content.ts';
import type { GameList, SourceKind } from '../../base/game-storage/game-storage.ts';
import { gameStorage, openGame } from '../../base/game-storage/page-storage.ts';
import { cardsOfGame, cardsOfLibrary, type Card } from './list-and-search-cards.ts';

/** What can be fetched. */
export interface Origin extends Pick<GameSummary, 'id' | 'title' | 'view'> {
  route: SourceKind;
}

export interface Source {
  origin: Origin;
  files: Files;
  game: Game;
  cards: readonly Card[];
}

export function libraryOrigin(view: View): Origin {
  return { route: 'library', id: view, title: 'Library', view };
}

export function keyOfOrigin({ route, id }: Origin): string {
  return `${route}/${id}`;
}

/** The designer's other games, and then the shipped ones. A game that is both is listed once. */
export function otherOrigins({ games = [], starters = [] }: Partial<GameList>): Origin[] {
  const others = games.filter(({ id }) => id !== openGame.id());
  const isListed = ({ name, title }: GameSummary): boolean =>
    others.some((other) => other.name === name && other.title === title);
  return [
    ...others.map((game): Origin => ({ ...game, route: 'other-game' })),
    ...starters.filter((game) => !isListed(game)).map((game): Origin => ({ ...game, route: 'shipped' })),
  ];
}

let library: Promise<{ files: Files; parts: Part[] }> | undefined;

export function fetchLibrary(): NonNullable<typeof library> {
  library ??= gameStorage.source('library').then((files) => ({ files, parts: listParts(files) }));
  library.catch(() => (library = undefined));
  return library;
}

export async function libraryParts(view: View): Promise<Part[]> {
  return (await fetchLibrary()).parts.filter(({ views }) => views.includes(view));
}

function contentOf(files: Files, { title }: Origin): Content {
  const { content, problems } = loadGame(files);
  if (content) return content;
  const [{ file, message }] = problems.filter(isError);
  throw new Error(`${file} has an error: ${message} Open ${title} and mend it first.`);
}

async function readSource(origin: Origin): Promise<Source> {
  const { route, id, view } = origin;
  const files =
    route === 'library' ? libraryGame((await fetchLibrary()).files, view) : await gameStorage.source(route, id);
  const content = contentOf(files, origin);
  const cards = route === 'library' ? cardsOfLibrary(content, await libraryParts(view)) : cardsOfGame(content);
  return { origin, files, game: linkGame(content), cards };
}

const fetched = new Map<string, Source>();

/** What ships with Roomwright is read once. Another game may have been edited, and is read each time. */
export async function fetchSource(origin: Origin): Promise<Source> {
  const source = fetched.get(keyOfOrigin(origin)) ?? (await readSource(origin));
  if (origin.route !== 'other-game') fetched.set(keyOfOrigin(origin), source);
  return source;
}
