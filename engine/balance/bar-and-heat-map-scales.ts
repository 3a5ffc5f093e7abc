/** Where a figure sits on its table's scale, so that the report and the editor draw alike. */
import { ENDLESS_LIFE } from '../playtest/simulate-duel.ts';
import { reaches } from './confidence-intervals.ts';
import { TOPICS } from './trials-to-samples.ts';
import type { Figure, ReportTable } from './samples-to-tables.ts';

export type Scale = [low: number, high: number];

/** What a table's bars run between. A heat map's colours stop short of its outliers, so that one boss doesn't make all the rest look alike. */
export function scaleOfTable({ topic, skill, rows }: ReportTable): Scale {
  const { unit, change } = TOPICS[topic];
  const values = rows
    .flatMap(({ cells }) => cells.flatMap((cell) => cell?.estimate?.value ?? []))
    .filter((value) => value < ENDLESS_LIFE)
    .map(Math.abs)
    .sort((a, b) => a - b);
  const most = unit === 'share' ? 1 : values.at(skill ? Math.floor(values.length * 0.85) : -1) || values.at(-1) || 1;
  const reach = unit === 'share' || skill ? most : most * 1.25;
  return [change ? -reach : 0, reach];
}

function percent(value: number, [low, high]: Scale): number {
  return Math.round(1000 * Math.max(0, Math.min(1, (value - low) / (high - low)))) / 10;
}

/** A figure's estimate and interval, as CSS lengths along a bar. */
export function barOf({ estimate }: Figure, span: Scale): { at: string; from: string; width: string } | null {
  if (!estimate) return null;
  const [from, to] = (estimate.interval ?? (estimate.alike ? [estimate.value, estimate.value] : span)).map((end) =>
    percent(end, span),
  );
  return { at: `${percent(estimate.value, span)}%`, from: `${from}%`, width: `${(to - from).toFixed(1)}%` };
}

/** A CSS colour that text stays readable on, in a light theme and a dark one. */
export function heatOf({ estimate }: Figure, span: Scale): string {
  return estimate ? `rgb(232 88 52 / ${(4 + 0.56 * percent(estimate.value, span)).toFixed(1)}%)` : 'transparent';
}

export const LEAD_KEY = '★ is the lowest of its column. = marks those that the tries cannot tell from the lowest.';

/** The marks of a heat map: in each column the lowest figure, or all that tie for it. With no interval it gets none. */
export function leadsOf({ columns, rows }: ReportTable): Map<Figure, '★' | '='> {
  return new Map(
    columns.flatMap((_, column) => {
      const figures = rows.flatMap(({ cells }) => (cells[column]?.estimate ? [cells[column]] : []));
      const [lowest] = figures.map(({ estimate }) => estimate!).sort((a, b) => a.value - b.value);
      if (figures.length < 2 || !lowest.interval) return [];
      const leads = figures.filter(({ estimate }) =>
        reaches(lowest, estimate!.interval?.[0] ?? estimate!.value, Infinity),
      );
      return leads.map((figure) => [figure, leads.length > 1 ? '=' : '★'] as const);
    }),
  );
}
