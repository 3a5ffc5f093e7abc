import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { heatOf, LEAD_KEY, leadsOf, scaleOfTable } from '../../../engine/balance/bar-and-heat-map-scales.ts';
import { AND } from '../../../engine/balance/relics/strength-ratios.ts';
import { TOPICS } from '../../../engine/balance/trials-to-samples.ts';
import type { FigureRow, ReportTable } from '../../../engine/balance/samples-to-tables.ts';
import { rankText, tableTitle } from '../../../engine/balance/figures-in-words.ts';
import { pressedKey } from '../../base/controls/normalise-key-event.ts';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { hrefOf } from '../../base/navigation/page-address.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import type { Subject } from '../../base/store/editor-state.ts';
import { FigureButton } from './estimate-button.tsx';

/** A long ranking shows this many rows from each end, and this many more at each press. */
const ENDS = 5;
const MORE = 50;
const ARROWS: Readonly<Record<string, [down: number, across: number] | undefined>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A definition's picture and id, as a link. A row such as "(terrain)" is only words. */
function Named({ of, id }: { of: (typeof TOPICS)['wins']['rows']; id: string }): ReactNode {
  const kind = useEditor(({ game }): Subject['kind'] | undefined => {
    if (of === 'actors' || of === 'items') return (of === 'actors' ? game?.actors : game?.effects)?.get(id)?.kind;
    return game && Object.hasOwn(game.content[of], id) ? of : undefined;
  });
  if (!kind) return <span className="lab-named">{id.replace(/^\((.*)\)$/, '$1')}</span>;
  return (
    <a className="lab-named" href={hrefOf({ kind, id })}>
      <Thumbnail kind={kind} id={id} size={22} width={kind === 'rooms' ? 34 : 22} />
      <span className="clipped">{id}</span>
    </a>
  );
}

function moveFocus(event: KeyboardEvent<HTMLTableSectionElement>): void {
  const [way, cell] = [ARROWS[pressedKey(event)], (event.target as Element).closest<HTMLTableCellElement>('td, th')];
  if (!way || !cell) return;
  event.preventDefault();
  const row = event.currentTarget.rows[(cell.parentElement as HTMLTableRowElement).sectionRowIndex + way[0]];
  row?.cells[cell.cellIndex + way[1]]?.querySelector<HTMLElement>('button, a')?.focus();
}

/** Bars where the columns are skills, and a heat map where they are enemies. Tab stops once a row, and arrows do the rest. */
export function FigureTable({ table, children }: { table: ReportTable; children?: ReactNode }): ReactNode {
  const { unit, about, rows: of, change } = TOPICS[table.topic];
  const [ends, setEnds] = useState(ENDS);
  const [span, title, heat] = [scaleOfTable(table), tableTitle(table), table.skill !== undefined];
  const leads = heat ? leadsOf(table) : undefined;
  const hidden =
    table.rankedBy === undefined || table.rows.length <= 2 * ends + (change || unit === 'times' ? 30 : 8)
      ? 0
      : table.rows.length - 2 * ends;
  const rowOf = (row: FigureRow): ReactNode => (
    <tr key={row.id}>
      <th scope="row">
        {table.rankedBy !== undefined && <small className="lab-rank">{rankText(row)}</small>}
        {row.id.split(AND).map((id) => (
          <Named key={id} of={of} id={id} />
        ))}
      </th>
      {row.cells.map((figure, at) => (
        <td key={table.columns[at]} style={heat && figure ? { background: heatOf(figure, span) } : undefined}>
          {figure && (
            <FigureButton
              figure={figure}
              unit={unit}
              of={`${row.id}, ${table.columns[at]}`}
              lead={leads?.get(figure)}
              span={heat ? undefined : span}
              tabIndex={heat && at > 0 ? -1 : undefined}
            />
          )}
        </td>
      ))}
    </tr>
  );
  return (
    <section className="lab-section" aria-label={title}>
      <h2>{title}</h2>
      <p className="muted">
        {about} {leads && leads.size > 0 && LEAD_KEY}
      </p>
      {children}
      <div className="lab-wide">
        <table
          className={heat ? 'lab-table lab-heat' : 'lab-table lab-bars'}
          data-pairs={table.topic.startsWith('pair')}
        >
          <thead>
            <tr>
              <td />
              {table.columns.map((column) => (
                <th key={column} scope="col" aria-sort={column === table.rankedBy ? 'descending' : undefined}>
                  {heat ? <Named of="actors" id={column} /> : table.topic === 'power' ? `against ${column}` : column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody onKeyDown={moveFocus}>
            {(hidden > 0 ? table.rows.slice(0, ends) : table.rows).map(rowOf)}
            {hidden > 0 && (
              <tr>
                <td colSpan={table.columns.length + 1}>
                  <button className="link" onClick={() => setEnds(ends + MORE)}>
                    Show more of the {hidden} in between
                  </button>
                </td>
              </tr>
            )}
            {hidden > 0 && table.rows.slice(-ends).map(rowOf)}
          </tbody>
        </table>
      </div>
      {table.notes.map((note) => (
        <p key={note} className="muted">
          {note}
        </p>
      ))}
    </section>
  );
}
