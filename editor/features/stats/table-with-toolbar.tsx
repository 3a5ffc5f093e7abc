import { Download, Upload } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { SPREADSHEET_LIMITS, SPREADSHEET_TOO_LARGE } from '../../../engine/spreadsheet/limits-and-refusal.ts';
import { createTableReader, type SpreadsheetKind } from '../../../engine/spreadsheet/build-number-table.ts';
import { writeSpreadsheet } from '../../../engine/spreadsheet/write-csv.ts';
import { Button } from '../../base/controls/button.tsx';
import { Select } from '../../base/controls/select.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { ErrorNote, useFirstError } from '../../base/controls/error-note.tsx';
import { chooseFiles, download, DropArea } from '../../base/controls/upload-and-download.tsx';
import { pressedKey } from '../../base/controls/normalise-key-event.ts';
import { showSubject } from '../../base/navigation/page-address.ts';
import { KIND_TITLES } from '../../base/store/definition-ids-and-names.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { typeInto } from './type-copy-and-paste.ts';
import { clamped } from './arrow-key-selection.ts';
import { StatsGrid, type Sorting } from './editable-grid.tsx';
import { measureTitles, opponentsOf } from './measured-columns.ts';
import { MOST_COLUMNS, filteredTable } from './table-filter.ts';
import { SpreadsheetReview, type IncomingSpreadsheet } from './spreadsheet-import-review.tsx';
import {
  ID_COLUMN,
  measuredColumn,
  sortedIds,
  within,
  writtenColumn,
  type CellRange,
} from './table-columns-and-ranges.ts';
import { useMeasures } from './use-measured-columns.ts';

/** So that running down a column doesn't start a game for every row. */
const PREVIEW_AFTER_MS = 250;

function saveCsv(kind: SpreadsheetKind): void {
  const { texts, name } = editor.store.getState();
  const decimalComma = (1.5).toLocaleString().includes(',');
  download(`${name}-${kind}.csv`, new Blob([writeSpreadsheet(texts, kind, { decimalComma })], { type: 'text/csv' }));
}

export function KindTable({ kind }: { kind: SpreadsheetKind }): ReactNode {
  const [texts, game] = [useEditor((state) => state.texts), useEditor((state) => state.game)];
  const [readTable] = useState(() => createTableReader(kind));
  const table = useMemo(() => readTable(texts), [readTable, texts]);
  const opponents = useMemo(() => (game ? opponentsOf(game, kind) : []), [game, kind]);
  const titles = useMemo(() => (game ? measureTitles(game, kind) : []), [game, kind]);
  // The first opponent is kept, or changing an enemy's life could change which enemy weapons are measured against.
  const [chosen, choose] = useState(opponents.at(0));
  const opponent = opponents.find((id) => id === chosen) ?? opponents.at(0);
  const error = useFirstError();
  const [filter, setFilter] = useState('');
  const [allColumns, setAllColumns] = useState(false);
  const [incoming, setIncoming] = useState<IncomingSpreadsheet>();
  // As in a spreadsheet, rows are put in order when asked, and don't jump as they are edited.
  const [sorting, setSorting] = useState<Sorting & { ids: string[] }>({ title: 'id', descending: false, ids: [] });
  const [picked, pick] = useState<CellRange>({ from: { row: 0, column: 0 }, to: { row: 0, column: 0 } });
  const measured = useMeasures(kind, opponent, (): string[] => {
    const nearest = sheet.rows.map(({ id }, row) => ({ id, away: Math.abs(row - range.from.row) }));
    const ids = [...nearest.sort((a, b) => a.away - b.away), ...table.rows].map(({ id }) => id);
    return titles.length > 0 ? [...new Set(ids)] : [];
  });
  const sheet = useMemo(() => {
    const places = new Map(sorting.ids.map((id, place) => [id, place]));
    const rows = table.rows.toSorted((a, b) => (places.get(a.id) ?? places.size) - (places.get(b.id) ?? places.size));
    const columns = [
      ID_COLUMN,
      ...titles.map((title) => measuredColumn(title, measured)),
      ...table.columns.map((column) => writtenColumn(table, column)),
    ];
    return filteredTable({ table, rows, columns }, filter, allColumns);
  }, [table, titles, measured, sorting, filter, allColumns]);
  const range = { from: clamped(sheet, picked.from), to: clamped(sheet, picked.to) };
  const activeId = sheet.rows.at(range.from.row)?.id;
  useEffect(() => {
    const timer = setTimeout(() => activeId !== undefined && showSubject({ kind, id: activeId }), PREVIEW_AFTER_MS);
    return () => clearTimeout(timer);
  }, [kind, activeId]);

  function take([file]: File[]): void {
    if (file.size > SPREADSHEET_LIMITS.bytes) return editor.notify(`${file.name}: ${SPREADSHEET_TOO_LARGE}`);
    file.arrayBuffer().then(
      (bytes) => setIncoming({ name: file.name, data: new Uint8Array(bytes) }),
      () => editor.notify(`${file.name} could not be read.`),
    );
  }

  if (incoming) return <SpreadsheetReview table={table} incoming={incoming} onDone={() => setIncoming(undefined)} />;
  const selected = within(sheet, range);
  const count = selected.rows.length * selected.columns.filter(({ written }) => written).length;
  return (
    <DropArea takes={/\.(csv|tsv|xlsx?|ods)$/i} onDrop={take}>
      <div className="bar sheet-tools">
        <input
          className="text-field"
          type="search"
          aria-label="Filter rows and columns"
          placeholder="Filter rows, columns…"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        <input
          className="text-field"
          aria-label="Change the selected cells"
          title="+10%, -10%, +5, -=5, *2, /2, a number, or __"
          placeholder={count > 1 ? `Change ${count} cells: +10%` : 'Change it: +10%'}
          disabled={count === 0}
          onKeyDown={(event) => {
            const { currentTarget } = event;
            if (pressedKey(event) === 'Enter' && typeInto(sheet, range, currentTarget.value)) currentTarget.value = '';
          }}
        />
        <span className="grow" />
        <Button label="CSV out" look="outline" icon={Download} onClick={() => saveCsv(kind)} />
        <Button
          label="CSV in"
          tip="See what a spreadsheet would change. You can drop one here too"
          look="outline"
          icon={Upload}
          onClick={() => chooseFiles('.csv,.tsv,.txt', take)}
        />
      </div>
      {error && <ErrorNote error={error}>Nothing is measured, and numbers may be missing, while</ErrorNote>}
      {sheet.rows.length > 0 ? (
        <StatsGrid
          label={KIND_TITLES[kind]}
          {...{ sheet, range, sorting }}
          onRange={pick}
          onSort={(by) => {
            const column = sheet.columns.find(({ title }) => title === by.title) ?? ID_COLUMN;
            setSorting({ ...by, ids: sortedIds(table.rows, column, by.descending) });
          }}
          onPasteSheet={(data) => setIncoming({ name: 'What you pasted', data })}
        />
      ) : (
        <EmptyState title={filter ? 'No row or column has that name' : `There are no ${kind} yet`} />
      )}
      <footer className="bar sheet-key muted">
        <span className="draft">draft</span>
        <span className="blank">__ blank</span>
        <span className="inherited">inherited</span>
        {table.columns.length > MOST_COLUMNS && filter.trim() === '' && (
          <label className="check" title="Or type an id in the filter, to see every column of that row">
            <input type="checkbox" checked={allColumns} onChange={() => setAllColumns(!allColumns)} />
            All {table.columns.length} columns
          </label>
        )}
        <span className="grow" />
        {opponent !== undefined && (
          <>
            {kind === 'weapons' ? 'Measured against' : 'Hits to kill with'}
            <Select label="Measured against" value={opponent} options={opponents} onChange={choose} />
          </>
        )}
      </footer>
    </DropArea>
  );
}
