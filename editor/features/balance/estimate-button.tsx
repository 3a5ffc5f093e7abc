import type { CSSProperties, ReactNode } from 'react';
import { barOf, type Scale } from '../../../engine/balance/bar-and-heat-map-scales.ts';
import type { FigureUnit } from '../../../engine/balance/trials-to-samples.ts';
import type { Figure } from '../../../engine/balance/samples-to-tables.ts';
import * as words from '../../../engine/balance/figures-in-words.ts';
import { watch } from './balance-state-and-tasks.ts';

interface FigureProps {
  figure: Figure;
  unit: FigureUnit;
  /** What it is a figure of, for its accessible name. */
  of: string;
  /** If given, the figure is also drawn as a bar on this scale. */
  span?: Scale;
  /** Its mark, if it is the lowest of a heat map's column or ties with that. */
  lead?: string;
  style?: CSSProperties;
  tabIndex?: number;
  /** For a figure of content other than the game's, whose runs can't be watched. */
  unwatchable?: boolean;
}

/** An estimate with its interval. Pressing it plays one of the tries that it was worked out from. */
export function FigureButton({ figure, unit, of, span, lead, unwatchable, ...rest }: FigureProps): ReactNode {
  const { estimate, change, tie } = figure;
  const replay = unwatchable ? null : figure.watch;
  const signed = tie !== undefined;
  const bar = span && barOf(figure, span);
  const leftOut = words.leftOutText(figure);
  const parts = (
    <>
      <span className="figure-value">
        {lead && <span className="figure-lead">{lead}</span>}
        {estimate ? words.valueText(estimate.value, unit, signed) : '–'}
      </span>
      {estimate && (
        <small>{(estimate.interval ?? estimate.alike) ? words.intervalText(estimate, unit, signed) : '± ?'}</small>
      )}
      {tie && <small className="figure-tie">tie</small>}
      {leftOut && <small className="figure-left-out">{leftOut}</small>}
      {change && (
        <small className={change.tie ? 'figure-tie' : 'figure-change'}>
          <span className="unseen">change:</span>
          {change.tie ? 'tie' : `${change.value > 0 ? '▲' : '▼'} ${words.valueText(Math.abs(change.value), unit)}`}
        </small>
      )}
      {bar && (
        <span className="figure-bar" data-signed={signed}>
          <i style={{ left: bar.from, width: bar.width }} />
          <b style={{ left: bar.at }} />
        </span>
      )}
    </>
  );
  if (!replay) return <span className="figure">{parts}</span>;
  const said = words.figureText(figure, unit);
  return (
    <button
      className="figure"
      title={`${said}\nFrom ${estimate?.samples ?? 0} tries. Click to watch: ${words.trialText(replay.trial)}`}
      onClick={() => watch(replay)}
      {...rest}
    >
      <span className="unseen">{of}:</span>
      {parts}
    </button>
  );
}
