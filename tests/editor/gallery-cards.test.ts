import { expect, test } from 'vitest';
import { searchCards, type Card } from '../../editor/features/gallery/list-and-search-cards.ts';

const CARDS: Card[] = [
  { kind: 'enemies', id: 'imp', description: { en: 'It spits fire.', es: 'Escupe fuego rápido.' }, tags: [] },
  { kind: 'weapons', id: 'torch', name: { en: 'Torch', es: 'Antorcha' }, tags: ['fire', 'melee'] },
  { kind: 'relics', id: 'ward', name: 'Ring of fire', tags: [] },
  { kind: 'props', id: 'fire', tags: [] },
];
const found = (typed: string) => searchCards(CARDS, typed).map(({ id }) => id);

test('a whole name comes before a part of one, a tag and a description', () => {
  expect(found('fire')).toEqual(['fire', 'ward', 'torch', 'imp']);
});

test('every language is searched, whatever the case and accents', () => {
  expect(found(' ANTORCHA ')).toEqual(['torch']);
  expect(found('rapido fuego')).toEqual(['imp']);
});

test('every word must be found, and no words find everything', () => {
  expect(found('fire melee')).toEqual(['torch']);
  expect(found('fire ice')).toEqual([]);
  expect(found('  ')).toHaveLength(CARDS.length);
});
