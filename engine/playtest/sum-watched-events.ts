/** Sums up the events that a watch matches as they happen, so that a long run need not keep them. */
import type { Watch, WATCH_FIELDS } from '../../schemas/playtest.ts';
import { TICKS_PER_SECOND, toMs, type Thing } from '../sim/index.ts';
import type { LoggedEvent } from './event-to-log-entry.ts';

export type WatchSummary = Record<(typeof WATCH_FIELDS)[number], number>;

export interface Watcher {
  add(event: LoggedEvent): void;
  summary(): WatchSummary;
}

const NO_EVENTS: WatchSummary = {
  count: 0,
  total: 0,
  min: 0,
  max: 0,
  first: 0,
  last: 0,
  firstMs: -1,
  lastMs: -1,
  minGapMs: 0,
  maxGapMs: 0,
};

function addTo(summary: WatchSummary, { amount = 0, ms }: LoggedEvent): void {
  if (summary.count === 0) Object.assign(summary, { min: amount, max: amount, first: amount, firstMs: ms });
  else {
    // Gaps are whole ticks, so that rounding each time to a millisecond doesn't make equal gaps differ.
    const gap = toMs(Math.round(((ms - summary.lastMs) * TICKS_PER_SECOND) / 1000));
    summary.minGapMs = summary.count === 1 ? gap : Math.min(summary.minGapMs, gap);
    summary.maxGapMs = Math.max(summary.maxGapMs, gap);
  }
  summary.count += 1;
  summary.total += amount;
  summary.min = Math.min(summary.min, amount);
  summary.max = Math.max(summary.max, amount);
  summary.last = amount;
  summary.lastMs = ms;
}

/**
 * `from` and `to` each mean a named thing if `named` has one of that name, and otherwise an actor's id. A thing of
 * that name may still appear later in the run, so a summary is kept for each of the four readings.
 */
export function createWatcher(watch: Watch, named: ReadonlyMap<string, Thing>): Watcher {
  const readings = [false, true].flatMap((fromIsName) =>
    [false, true].map((toIsName) => ({ fromIsName, toIsName, summary: { ...NO_EVENTS } })),
  );
  const isName = (wanted: string | undefined): boolean => wanted !== undefined && named.has(wanted);
  const matches = (name: string | null | undefined, wanted: string | undefined, byNameOnly: boolean): boolean =>
    wanted === undefined ||
    name === wanted ||
    (!byNameOnly && typeof name === 'string' && (named.get(name)?.is ?? name.split('#')[0]) === wanted);
  return {
    add(event) {
      const { type, what, ms } = event;
      if (type !== watch.type || (watch.what ?? what) !== what) return;
      if (ms < (watch.fromMs ?? 0) || ms >= (watch.untilMs ?? Infinity)) return;
      for (const { fromIsName, toIsName, summary } of readings)
        if (matches(event.from, watch.from, fromIsName) && matches(event.to, watch.to, toIsName)) addTo(summary, event);
    },
    summary: () =>
      readings.find(({ fromIsName, toIsName }) => fromIsName === isName(watch.from) && toIsName === isName(watch.to))!
        .summary,
  };
}
