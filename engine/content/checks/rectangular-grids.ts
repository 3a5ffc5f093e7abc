import { LIMITS } from '../../../schemas/kinds.ts';
import type { Definition } from '../build-definition.ts';
import type { Path } from '../json-paths.ts';
import type { ValueProblem } from '../problem.ts';

/** Every grid is a rectangle, and a room's is within the limit. */
export function* checkGrids({ kind, sites }: Definition): Iterable<ValueProblem> {
  for (const { path, value } of sites.filter((site) => site.schema.field?.is === 'rows')) {
    const widths = (value as string[]).map(widthOf);
    const width = commonest(widths);
    if (kind !== 'sprites' && Math.max(width, widths.length) > LIMITS.roomSide) {
      const side = LIMITS.roomSide.toLocaleString('en');
      yield {
        path,
        message: `this is ${width} × ${widths.length} tiles, past the limit of ${side} × ${side} for a room.`,
      };
      continue;
    }
    for (const [row, length] of widths.entries()) {
      if (length === width) continue;
      const message = `this row is ${length} characters long, but row ${widths.indexOf(width) + 1} is ${width}. All rows must be as long as each other.`;
      yield { path: [...path, row], message };
    }
  }
}

/** A row's length in characters. An emoji is one character, though it takes two code units. */
export function widthOf(row: string): number {
  return row.length - (row.match(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g)?.length ?? 0);
}

/** One problem for each character of a grid that is not known, where it first appears. */
export function strangeCharacters(
  rows: readonly string[],
  path: Path,
  known: Set<string>,
  explain: (character: string) => string,
): ValueProblem[] {
  const problems: ValueProblem[] = [];
  const points = [...known].map((character) => `\\u{${character.codePointAt(0)?.toString(16) ?? 0}}`);
  const strange = new RegExp(`[^${points.join('')}]`, 'u');
  for (const [index, row] of rows.entries()) {
    if (!strange.test(row)) continue;
    for (const character of row) {
      if (known.has(character)) continue;
      known.add(character);
      const start = row.indexOf(character);
      problems.push({
        path: [...path, index],
        part: { start, end: start + character.length },
        message: explain(character),
      });
    }
  }
  return problems;
}

/** The most common width, so that a typo in the first row is blamed on that row and not on all the others. */
function commonest(widths: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best), [0, 0])[0];
}
