/** What the gallery lists, and how it is searched. */
import type { Part } from '../../../engine/parts/list-library-parts.ts';
import type { Content } from '../../../schemas/content.ts';
import type { Text } from '../../../schemas/fields.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import { KIND_TITLES } from '../../base/store/definition-ids-and-names.ts';
import { searchable } from '../../base/store/normalise-for-search.ts';

export interface Card {
  kind: Kind;
  id: string;
  name?: Text;
  description?: Text;
  tags: readonly string[];
  /** A tileset whose terrain joins the game's own tilesets. */
  terrain?: boolean;
}

/** In the order of the file list, but with rooms and floors after the things that go in them. */
export const CARD_KINDS: readonly Kind[] = [
  'enemies',
  'weapons',
  'relics',
  'equipment',
  'props',
  'tilesets',
  'heroes',
  'projectiles',
  'statuses',
  'loot',
  'rooms',
  'floors',
  'sprites',
  'sounds',
  'music',
];

const byName = new Intl.Collator('en', { numeric: true });

function sorted(cards: Card[]): Card[] {
  const nameOf = ({ name, id }: Card): string => inEveryLanguage(name).at(0) ?? id;
  return cards.toSorted(
    (a, b) => CARD_KINDS.indexOf(a.kind) - CARD_KINDS.indexOf(b.kind) || byName.compare(nameOf(a), nameOf(b)),
  );
}

export function cardsOfGame(content: Content, kinds: readonly Kind[] = CARD_KINDS): Card[] {
  const cards = kinds.flatMap((kind) =>
    Object.entries(content[kind] as Record<string, Partial<Card>>).map(
      ([id, { name, description, tags = [] }]): Card => ({ kind, id, name, description, tags }),
    ),
  );
  // A sprite with no frames is a palette, which comes with the sprites that use it.
  return sorted(
    cards.filter(({ kind, id }) => kind !== 'sprites' || Object.keys(content.sprites[id].frames).length > 0),
  );
}

/** The parts, and their art. What else a part needs comes with it, and has no card. */
export function cardsOfLibrary(content: Content, parts: readonly Part[]): Card[] {
  return sorted([
    ...parts.map((part) => ({ ...part, terrain: part.kind === 'tilesets' })),
    ...cardsOfGame(content, ['sprites', 'sounds', 'music']),
  ]);
}

export function keyOfCard({ kind, id }: Pick<Card, 'kind' | 'id'>): string {
  return `${kind}/${id}`;
}

function inEveryLanguage(text: Text | undefined): string[] {
  return typeof text === 'object' ? Object.values(text) : text ? [text] : [];
}

/** 0 if a word is missing. A whole name beats a part of one, which beats a tag, which beats the description. */
function scoreOf({ kind, id, name, description, tags }: Card, query: string): number {
  const names = [id, ...inEveryLanguage(name)].map(searchable);
  if (names.includes(query)) return 5;
  if (names.some((one) => one.startsWith(query))) return 4;
  const hasAll = (texts: string[]): boolean => {
    const text = searchable(texts.join(' '));
    return query.split(/\s+/).every((word) => text.includes(word));
  };
  if (hasAll(names)) return 3;
  if (hasAll([...names, ...tags])) return 2;
  return hasAll([...names, ...tags, ...inEveryLanguage(description), KIND_TITLES[kind]]) ? 1 : 0;
}

/** The best first. Equal matches keep their order. */
export function searchCards(cards: readonly Card[], typed: string): readonly Card[] {
  const query = searchable(typed.trim());
  if (query === '') return cards;
  return cards
    .map((card) => ({ card, score: scoreOf(card, query) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ card }) => card);
}
