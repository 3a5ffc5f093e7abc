import { expect, test } from 'vitest';
import { keyName } from '../../engine/player/key-names.ts';
import { ENGLISH, type Word } from '../../engine/player/words/english.ts';
import { SPANISH } from '../../engine/player/words/spanish.ts';
import { chooseLanguage, clock, Words } from '../../engine/player/words/localise.ts';
import { numberForPlayers } from '../../engine/view/damage-numbers.ts';

const bilingual = { languages: ['en', 'es'], words: {} };

test('the language is the first wanted one that the game has, or else its first', () => {
  expect(chooseLanguage(['en', 'es'], ['fr-FR', 'es-MX', 'en'])).toBe('es');
  expect(chooseLanguage(['pt', 'pt-BR'], ['pt-BR'])).toBe('pt-BR');
  expect(chooseLanguage(['en'], ['es'])).toBe('en');
});

test('each Spanish word has the same gaps to fill as the English', () => {
  const gaps = (text: string) => text.match(/\{\w+\}/g)?.sort();
  for (const word of Object.keys(ENGLISH) as Word[]) expect(gaps(SPANISH[word]), word).toEqual(gaps(ENGLISH[word]));
});

test('a game replaces a word, and the built-in one serves a language that it left out', () => {
  const settings = { ...bilingual, words: { restart: { en: 'Retry' }, play: 'GO' } };
  expect(new Words(settings, ['en']).word('restart')).toBe('Retry');
  expect(new Words(settings, ['es']).word('restart')).toBe('Reiniciar');
  expect(new Words(settings, ['es']).word('play')).toBe('GO');
});

test("a language with no built-in menus uses the game's words, and English for the rest", () => {
  const words = new Words({ languages: ['fr'], words: { play: { fr: 'Jouer' } } }, ['fr']);
  expect([words.word('play'), words.word('restart')]).toEqual(['Jouer', 'Restart']);
});

test('a name is filled in as it is written', () => {
  expect(new Words(bilingual, []).word('killedBy', { name: '$& {name}' })).toBe('Killed by $& {name}');
});

test('what has no name is called after its id, or by the menus’ word for it', () => {
  const words = new Words(bilingual, ['es']);
  expect([words.name('iceStaff', {}), words.name('cave_bat', undefined)]).toEqual(['Ice staff', 'Cave bat']);
  expect([words.term('jump', {}), words.term('constructor', {})]).toEqual(['Saltar', 'Constructor']);
});

test('a key is named by what is printed on it', () => {
  const words = new Words(bilingual, ['es']);
  const azerty = new Map([
    ['KeyW', 'z'],
    ['Digit1', '&'],
  ]);
  const names = ['KeyW', 'KeyF', 'Digit1', 'ShiftLeft', 'Space'].map((code) => keyName(code, words, azerty));
  expect(names).toEqual(['Z', 'F', '1', 'Mayús', 'Espacio']);
});

test('times and numbers read as players expect', () => {
  expect([clock(125_390), clock(59_990, true)]).toEqual(['2:05', '0:59.9']);
  expect([numberForPlayers(0.1 + 0.2, '.'), numberForPlayers(Infinity, '.')]).toEqual(['0.3', '∞']);
});
