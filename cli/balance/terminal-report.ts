/** Reports and verdicts for the terminal. */
import type { Report } from '../../engine/balance/build-report.ts';
import { relicNotes } from '../../engine/balance/relics/relic-findings.ts';
import { TOPICS } from '../../engine/balance/trials-to-samples.ts';
import { groupBy, type Figure, type ReportTable } from '../../engine/balance/samples-to-tables.ts';
import type { TargetVerdict } from '../../engine/balance/target-verdict.ts';
import {
  CAVEAT,
  figureText,
  heldText,
  targetRangeText,
  rankText,
  stoppedEarlyText,
  summaryText,
  tableTitle,
} from '../../engine/balance/figures-in-words.ts';

/** A long ranking shows this many rows from each end. */
const ENDS = 6;
/** A table with more columns than this is turned into a list for each row. */
const MOST_COLUMNS = 4;

export function aligned(rows: string[][]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column])).join('  ')}`.trimEnd());
}

function tableLines(table: ReportTable): string[] {
  const { columns, rows, rankedBy } = table;
  const text = (figure: Figure | null): string => (figure ? figureText(figure, TOPICS[table.topic].unit) : '');
  if (columns.length > MOST_COLUMNS)
    return aligned(
      rows.flatMap(({ id, cells }) => cells.map((cell, at) => [at === 0 ? id : '', columns[at], text(cell)])),
    );
  const lines = rows.map((row) => [rankText(row), row.id, ...row.cells.map(text)]);
  if (
    rankedBy !== undefined &&
    lines.length > 3 * ENDS &&
    !TOPICS[table.topic].change &&
    table.topic !== 'relicStrength'
  )
    lines.splice(ENDS, lines.length - 2 * ENDS, ['', `(${lines.length - 2 * ENDS} more)`]);
  return aligned([['', '', ...columns], ...lines]);
}

/** A ranking that is all zeros is not printed. */
function saysSomething({ rankedBy, rows }: ReportTable): boolean {
  return (
    rankedBy === undefined ||
    rows.some(({ cells }) => cells.some((cell) => cell && (cell.estimate?.value !== 0 || cell.tie || cell.change)))
  );
}

export function reportLines(report: Report): string[] {
  return [
    ...report.tables
      .filter(saysSomething)
      .flatMap((table) => [tableTitle(table), ...tableLines(table), ...table.notes.map((note) => `  ${note}`), '']),
    ...report.relics.flatMap((relics) => [...relicNotes(relics), '']),
    ...(report.findings.length > 0 ? ['Findings', ...report.findings.map(({ message }) => `  ${message}`), ''] : []),
    ...(report.runs > 0 ? [summaryText(report)] : []),
    `Brackets are 95% intervals, and "=" marks a tie. ${CAVEAT}`,
  ];
}

export function measuredText(verdict: TargetVerdict): string {
  const notes = [
    figureText(verdict, verdict.unit) || 'not measured',
    verdict.detail,
    verdict.close && 'close',
    stoppedEarlyText(verdict),
  ];
  return notes.filter(Boolean).join(', ');
}

export function statusText({ holds, min, max }: TargetVerdict): string {
  return holds ? ((min ?? max) === undefined ? '' : 'ok') : 'MISSED';
}

/** Each note once, after the targets that it bears on. */
export function verdictNotes(verdicts: readonly TargetVerdict[]): string[] {
  const notes = verdicts.flatMap(({ id, notes: own }) => own.map((note) => ({ id, note })));
  return [...groupBy(notes, ({ note }) => note)].map(
    ([note, same]) => `${same.map(({ id }) => id).join(', ')}: ${note}`,
  );
}

export function verdictLines(verdicts: readonly TargetVerdict[]): string[] {
  const rows = verdicts.map((one) => [statusText(one), one.id, targetRangeText(one), measuredText(one)]);
  const misses = verdicts.filter(({ holds }) => !holds).map(({ id, says }) => `targets/${id}.json is missed: ${says}`);
  return [
    ...aligned([['', 'target', 'wanted', 'measured'], ...rows]),
    ...verdictNotes(verdicts),
    ...misses,
    heldText(verdicts),
  ];
}
