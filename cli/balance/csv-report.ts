import Papa from 'papaparse';
import { asCellText } from '../../engine/spreadsheet/write-csv.ts';
import type { Report } from '../../engine/balance/build-report.ts';
import { TOPICS } from '../../engine/balance/trials-to-samples.ts';
import type { Figure } from '../../engine/balance/samples-to-tables.ts';
import type { TargetVerdict } from '../../engine/balance/target-verdict.ts';

type Cell = string | number | boolean | undefined;

const FIGURE = ['value', 'low', 'high', 'samples', 'stuck', 'crashed', 'seed'];

function figureCells({ estimate, leftOut, watch }: Figure): Cell[] {
  const [low, high] = estimate?.interval ?? [];
  return [
    estimate?.value,
    low,
    high,
    estimate?.samples ?? 0,
    leftOut.stuck ?? 0,
    leftOut.crashed ?? 0,
    watch?.trial.seed,
  ];
}

/** It starts with a byte order mark, without which Excel misreads accents. */
function csvOf(rows: Cell[][]): string {
  const spell = (cell: Cell): Cell =>
    typeof cell === 'string' ? asCellText(cell) : typeof cell === 'number' ? Number(cell.toFixed(4)) : cell;
  return `\uFEFF${Papa.unparse(rows.map((row) => row.map(spell)))}\r\n`;
}

/** One row for each figure. */
export function reportCsv({ tables }: Report): string {
  const rows = tables.flatMap(({ topic, skill, columns, rows: all }) =>
    all.flatMap(({ id, rank, cells }) =>
      cells.flatMap((cell, at): Cell[][] => {
        if (!cell) return [];
        const { value, interval } = cell.change ?? {};
        const place = [topic, skill, id, columns[at], rank, TOPICS[topic].unit];
        return [[...place, ...figureCells(cell), value, interval?.[0], interval?.[1]]];
      }),
    ),
  );
  return csvOf([
    ['table', 'skill', 'row', 'column', 'rank', 'unit', ...FIGURE, 'change', 'changeLow', 'changeHigh'],
    ...rows,
  ]);
}

export function verdictsCsv(verdicts: readonly TargetVerdict[]): string {
  return csvOf([
    ['target', 'says', 'holds', 'min', 'max', 'unit', ...FIGURE],
    ...verdicts.map((one) => [one.id, one.says, one.holds, one.min, one.max, one.unit, ...figureCells(one)]),
  ]);
}
