import { expect, it } from 'vitest';
import { load, SETTINGS } from './game-files.ts';

function problemsWith(languages: string[]) {
  return load({ 'game.json': { ...SETTINGS, languages } }).problems.map(
    ({ severity, pointer }) => `${severity} ${pointer}`,
  );
}

it.each([
  ['es', 'ES'],
  ['es', 'es'],
  ['es', 'spa'],
  ['pt-BR', 'pt_br'],
])('warns that %s and %s are one language', (first, second) => {
  expect(problemsWith([first, second])).toEqual(['warning /languages/1']);
});

it("accepts a language beside a region's form of it", () => {
  expect(problemsWith(['pt', 'pt-BR'])).toEqual([]);
});
