import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { pressedKey } from '../../base/controls/normalise-key-event.ts';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { go, hrefOf } from '../../base/navigation/page-address.ts';
import { cellsOfClipboard, clear, copied, paste, typeInto } from './type-copy-and-paste.ts';
import { clamped, rangeAfter } from './arrow-key-selection.ts';
import { spanOf, type CellPlace, type CellRange, type ShownTable } from './table-columns-and-ranges.ts';

const [ROW_HEIGHT, HEAD_HEIGHT, ID_WIDTH, CELL_WIDTH] = [28, 54, 172, 84];
/** What each style of cell means, for screen readers. */
const SPOKEN = new Set(['draft', 'inherited', 'pending']);

export interface Sorting {
  title: string;
  descending: boolean;
}

interface GridProps {
  label: string;
  sheet: ShownTable;
  range: CellRange;
  sorting: Sorting;
  onRange: (range: CellRange) => void;
  onSort: (sorting: Sorting) => void;
  /** Called instead of pasting, for cells that come with a header. */
  onPasteSheet: (text: string) => void;
}

/** Only the cells in view exist. The keyboard stays on the grid itself, which names its active cell. */
export function StatsGrid({ label, sheet, range, sorting, onRange, onSort, onPasteSheet }: GridProps): ReactNode {
  const { table, rows, columns } = sheet;
  const { from: active, to: corner } = range;
  const grid = useRef<HTMLDivElement>(null);
  const [typing, setTyping] = useState<{ text: string; refused?: boolean } | null>(null);
  const keeping =
    (...kept: number[]): typeof defaultRangeExtractor =>
    (shown) =>
      [...new Set([...kept, ...defaultRangeExtractor(shown)])].sort((a, b) => a - b);
  const down = useVirtualizer({
    count: rows.length,
    getScrollElement: () => grid.current,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: HEAD_HEIGHT,
    scrollPaddingStart: HEAD_HEIGHT,
    rangeExtractor: keeping(active.row),
    overscan: 4,
  });
  const across = useVirtualizer({
    horizontal: true,
    count: columns.length,
    getScrollElement: () => grid.current,
    estimateSize: (index) => (index === 0 ? ID_WIDTH : CELL_WIDTH),
    scrollPaddingStart: ID_WIDTH,
    rangeExtractor: keeping(0, active.column),
  });

  function select(next: CellRange): void {
    onRange(next);
    down.scrollToIndex(next.to.row);
    across.scrollToIndex(next.to.column);
  }

  function finish(by: CellPlace): void {
    if (typing && !typeInto(sheet, range, typing.text)) return setTyping({ ...typing, refused: true });
    leave();
    const next = clamped(sheet, { row: active.row + by.row, column: active.column + by.column });
    if (active.row === corner.row && active.column === corner.column) select({ from: next, to: next });
  }

  /** True while the focus returns to the grid, so that the input's blur does not enter its text a second time. */
  const leaving = useRef(false);
  function leave(): void {
    leaving.current = true;
    grid.current?.focus();
    leaving.current = false;
    setTyping(null);
  }

  function open(): void {
    if (active.column === 0) go(hrefOf({ kind: table.kind, id: rows[active.row].id }));
    else if (columns[active.column].written)
      setTyping({ text: String(columns[active.column].valueOf(rows[active.row]) ?? '') });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { altKey, shiftKey } = event;
    const key = pressedKey(event);
    const chord = event.ctrlKey || event.metaKey;
    const moved = rangeAfter(sheet, range, event);
    const back = shiftKey ? -1 : 1;
    if (typing) {
      if (key === 'Escape') leave();
      else if (key === 'Tab') finish({ row: 0, column: back });
      else if (key === 'Enter') finish({ row: back, column: 0 });
      else if (key === 'ArrowUp' || key === 'ArrowDown') finish({ row: key === 'ArrowUp' ? -1 : 1, column: 0 });
      else return;
    } else if (altKey && (key === 'ArrowUp' || key === 'ArrowDown'))
      onSort({ title: columns[active.column].title, descending: key === 'ArrowDown' });
    else if (moved) select(moved);
    else if (chord) return;
    else if (key === 'Enter' || key === 'F2') open();
    else if (key === 'Delete') clear(sheet, range);
    else if (event.key.length === 1 && key !== '?') setTyping({ text: event.key });
    else return;
    event.preventDefault();
  }

  // A browser sends these to the page, not to a focused element that has no text of its own.
  const onClipboard = useEffectEvent((event: ClipboardEvent) => {
    if (document.activeElement !== grid.current || !event.clipboardData) return;
    event.preventDefault();
    if (event.type === 'copy') return event.clipboardData.setData('text/plain', copied(sheet, range));
    const text = event.clipboardData.getData('text/plain');
    const cells = cellsOfClipboard(text);
    if (cells.some((row) => row.some((cell) => cell.toLowerCase() === 'id'))) onPasteSheet(text);
    else onRange(paste(sheet, range, cells));
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['copy', 'paste'] as const)
      document.addEventListener(type, onClipboard, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  const dragging = useRef(false);
  function point(event: PointerEvent, place: CellPlace): void {
    if (event.buttons !== 1) dragging.current = false;
    else if (event.target instanceof HTMLInputElement) return;
    else if (event.type === 'pointerdown') {
      // Whatever is being typed goes into the old selection first.
      grid.current?.focus();
      dragging.current = true;
      onRange({ from: event.shiftKey ? active : place, to: place });
    } else if (dragging.current) onRange({ from: active, to: place });
  }

  const [[top, bottom], [left, right]] = [spanOf(range, 'row'), spanOf(range, 'column')];
  const shownColumns = across.getVirtualItems();
  const width = across.getTotalSize();
  return (
    <div
      ref={grid}
      className="sheet"
      role="grid"
      aria-label={label}
      aria-rowcount={rows.length + 1}
      aria-colcount={columns.length}
      aria-multiselectable
      aria-activedescendant={shownColumns.length > 0 ? `cell-${active.row}-${active.column}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div role="rowgroup" style={{ width, height: down.getTotalSize() }}>
        <div role="row" aria-rowindex={1} className="sheet-head" style={{ height: HEAD_HEIGHT }}>
          {shownColumns.map(({ index, start, size }) => {
            const { title, group, name } = columns[index];
            const sorted = title === sorting.title;
            const Arrow = sorting.descending ? ArrowDown : ArrowUp;
            return (
              <div
                key={title}
                role="columnheader"
                aria-colindex={index + 1}
                aria-sort={sorted ? (sorting.descending ? 'descending' : 'ascending') : undefined}
                className={index >= left && index <= right ? 'in-range' : undefined}
                title={`${title}\nClick to sort, or Shift+click to select`}
                style={{ left: start, width: size }}
                onClick={({ shiftKey }) =>
                  shiftKey
                    ? onRange({ from: { row: 0, column: index }, to: { row: rows.length - 1, column: index } })
                    : onSort({ title, descending: sorted && !sorting.descending })
                }
              >
                <span className="muted clipped">{group}</span>
                <span>
                  {sorted && <Arrow size={11} />}
                  {name}
                </span>
              </div>
            );
          })}
        </div>
        {down.getVirtualItems().map(({ index: row, start: offset }) => (
          <div key={rows[row].id} role="row" aria-rowindex={row + 2} style={{ top: offset, height: ROW_HEIGHT }}>
            {shownColumns.map(({ index: column, start, size }) => {
              const [{ id }, { title, valueOf, lookOf }] = [rows[row], columns[column]];
              const [value, look] = [valueOf(rows[row]), lookOf(rows[row])];
              const text = value === Infinity ? '∞' : String(value ?? '');
              const isActive = row === active.row && column === active.column;
              return (
                <div
                  key={title}
                  id={`cell-${row}-${column}`}
                  role={column === 0 ? 'rowheader' : 'gridcell'}
                  aria-colindex={column + 1}
                  aria-label={
                    column === 0 ? id : [`${id} ${title}`, text, ...look.filter((word) => SPOKEN.has(word))].join(', ')
                  }
                  aria-selected={row >= top && row <= bottom && column >= left && column <= right}
                  aria-readonly={!columns[column].written}
                  className={[...look, isActive ? 'active' : ''].join(' ')}
                  title={text.length > 8 ? text : undefined}
                  style={{ left: start, width: size }}
                  onPointerDown={(event) => point(event, { row, column })}
                  onPointerEnter={(event) => point(event, { row, column })}
                  onDoubleClick={() => typing ?? open()}
                >
                  {column === 0 && <Thumbnail kind={table.kind} id={id} size={22} />}
                  <span className="clipped">{text}</span>
                  {isActive && typing && (
                    <input
                      autoFocus
                      aria-label={`${id} ${title}`}
                      aria-invalid={typing.refused}
                      value={typing.text}
                      onChange={({ target }) => setTyping({ text: target.value })}
                      onBlur={() => {
                        if (!leaving.current) typeInto(sheet, range, typing.text);
                        setTyping(null);
                      }}
                    />
                  )}
                </div>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}
