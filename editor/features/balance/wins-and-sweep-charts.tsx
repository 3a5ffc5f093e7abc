import * as Plot from '@observablehq/plot';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Estimate } from '../../../engine/balance/confidence-intervals.ts';
import { WHOLE_GAME, type FigureUnit } from '../../../engine/balance/trials-to-samples.ts';
import type { ReportTable } from '../../../engine/balance/samples-to-tables.ts';
import { scaled, valueText } from '../../../engine/balance/figures-in-words.ts';
import type { SweepPoint } from '../../../engine/balance/tune/sweep-one-draft.ts';

const SKILL_COLOURS = {
  domain: ['novice', 'average', 'expert'],
  range: ['var(--warning)', 'var(--accent)', 'var(--good)'],
};
const AXES: Readonly<Record<FigureUnit, string>> = {
  share: '%',
  ms: 'seconds',
  life: 'life lost',
  perSecond: 'damage a second',
  hits: 'hits',
  times: 'times',
  rooms: 'rooms',
};

/** A table beside each chart gives the same figures, so a screen reader gets only the chart's label. */
function Chart({ label, options }: { label: string; options: Plot.PlotOptions }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.round(contentRect.width)));
    observer.observe(holder.current!);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (width === 0) return;
    const chart = Plot.plot({ width, style: { fontFamily: 'inherit', fontSize: '11px' }, ...options });
    chart.setAttribute('aria-hidden', 'true');
    holder.current!.replaceChildren(chart);
  }, [options, width]);
  return <div ref={holder} className="lab-chart" role="img" aria-label={label} style={{ height: options.height }} />;
}

function markOf({ value, interval }: Estimate, unit: FigureUnit): { y: number; low: number; high: number } {
  const [low, high] = (interval ?? [value, value]).map((end) => scaled(end, unit));
  return { y: scaled(value, unit), low, high };
}

export function WinsChart({ table: { rows, columns } }: { table: ReportTable }): ReactNode {
  const nameOf = (id: string): string => (id === WHOLE_GAME ? 'whole game' : id);
  const floors = [...rows.slice(1), rows[0]].map(({ id }) => nameOf(id));
  const data = rows.flatMap(({ id, cells }) =>
    cells.flatMap((cell, at) =>
      cell?.estimate ? { floor: nameOf(id), skill: columns[at], ...markOf(cell.estimate, 'share') } : [],
    ),
  );
  const place = { fx: 'floor', x: 'skill' };
  const options: Plot.PlotOptions = {
    height: 170,
    marginTop: 12,
    color: SKILL_COLOURS,
    fx: { domain: floors, label: null, axis: 'bottom', padding: 0.25 },
    x: { domain: columns, axis: null },
    y: { domain: [0, 100], label: null, ticks: 4, grid: true, tickFormat: (tick: number) => `${tick}%` },
    marks: [
      Plot.barY(data, { ...place, y: 'y', fill: 'skill', fillOpacity: 0.75, ry2: 2 }),
      Plot.ruleX(data, { ...place, y1: 'low', y2: 'high', marker: 'tick', stroke: 'var(--text)' }),
    ],
  };
  return (
    <>
      <Chart label="Win rate by floor and skill" options={options} />
      <p className="lab-legend muted" aria-hidden>
        {columns.map((skill) => (
          <span key={skill}>
            <span className="dot" style={{ color: SKILL_COLOURS.range[SKILL_COLOURS.domain.indexOf(skill)] }} /> {skill}
          </span>
        ))}
      </p>
    </>
  );
}

export function SweepChart({ name, now, points }: { name: string; now?: number; points: SweepPoint[] }): ReactNode {
  const { unit, min, max, says } = points[0].verdict;
  const data = points.flatMap(({ value, verdict: { estimate } }) =>
    estimate ? { x: value, ...markOf(estimate, unit) } : [],
  );
  const ends = [min, max].flatMap((end) => (end === undefined ? [] : scaled(end, unit)));
  const top = unit === 'share' ? 100 : Math.max(...data.map(({ high }) => high), ...ends, 1e-9) * 1.05;
  const wanted =
    ends.length > 0 ? [{ low: scaled(min ?? 0, unit), high: max === undefined ? top : scaled(max, unit) }] : [];
  const here = now === undefined ? [] : [now];
  const options: Plot.PlotOptions = {
    height: 250,
    marginTop: 24,
    marginBottom: 36,
    x: { label: name, inset: 8 },
    y: { label: AXES[unit], domain: [0, top], grid: true },
    marks: [
      Plot.rect(wanted, { y1: 'low', y2: 'high', fill: 'var(--good)', fillOpacity: 0.16 }),
      Plot.text(wanted, { y: 'high', text: () => 'target', frameAnchor: 'right', dx: -4, dy: 8, fill: 'var(--good)' }),
      Plot.areaY(data, { x: 'x', y1: 'low', y2: 'high', fill: 'var(--accent)', fillOpacity: 0.2 }),
      Plot.ruleX(here, { strokeDasharray: '3 3' }),
      Plot.text(here, { x: (value: number) => value, text: () => 'now', frameAnchor: 'top', dy: -13 }),
      Plot.lineY(data, { x: 'x', y: 'y', stroke: 'var(--accent)', marker: 'dot' }),
    ],
  };
  const span = points.map(({ verdict }) => (verdict.estimate ? valueText(verdict.estimate.value, unit) : 'nothing'));
  return <Chart label={`${says}, from ${span[0]} to ${span.at(-1)} as ${name} rises`} options={options} />;
}
