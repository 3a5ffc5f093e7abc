/** Some games count in tens or hundreds where the library counts in ones. A part's numbers grow to match. */
import { valueAt } from '../../content/json-paths.ts';
import type { WrittenGame } from '../../parts/read-written-definitions.ts';
import type { GameDraft } from './game-draft.ts';
import { median, pathsCalled, workingValue } from './number-fields.ts';

/** How many times the library's a game's numbers are. */
export interface GameSize {
  /** The life of enemies, and the damage of weapons. */
  strength: number;
  /** The damage of enemies. */
  harm: number;
}

/** A smaller difference is a matter of taste. */
const LEAST_SIZE = 2.5;

export function usualDamage(game: WrittenGame, kind: 'enemies' | 'weapons'): number | undefined {
  const definitions = game.all([kind]).filter(({ value }) => value.boss !== true);
  return median(
    definitions.flatMap(({ value }) => pathsCalled('damage', value).map((path) => workingValue(valueAt(value, path)))),
  );
}

export function sizeOf(game: WrittenGame, library: WrittenGame): GameSize {
  const [strength, harm] = (['weapons', 'enemies'] as const).map((kind) => {
    const size = (usualDamage(game, kind) ?? 0) / (usualDamage(library, kind) ?? 1);
    return size < LEAST_SIZE ? 1 : Math.round(size);
  });
  return { strength, harm };
}

export function growToSize(game: GameDraft, file: string, size: GameSize): void {
  const definition = game.fieldsOf(file);
  const isEnemy = file.startsWith('enemies/');
  const fields = [
    ...pathsCalled('damage', definition).map((path) => ({ path, times: isEnemy ? size.harm : size.strength })),
    { path: ['stats', 'life'], times: isEnemy ? size.strength : 1 },
  ];
  for (const { path, times } of fields.filter((field) => field.times !== 1))
    for (const number of [path, ...['draft', 'min', 'max'].map((key) => [...path, key])]) {
      const value = valueAt(definition, number);
      if (typeof value === 'number') game.set(file, number, Number((value * times).toPrecision(6)));
    }
}
