import './virtual-grid.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactNode } from 'react';
import { useSize } from './use-size.ts';

const TITLE_HEIGHT = 34;

interface VirtualGridProps<Item> {
  groups: readonly { title?: string; items: readonly Item[] }[];
  /** The least width and the height of an item's place, in pixels. */
  cell: [width: number, height: number];
  className: string;
  /** Each element needs a key. */
  children: (item: Item) => ReactNode;
}

/** A scrolling grid that makes only the rows in view, so that it is as quick with thousands of items. */
export function VirtualGrid<Item>({ groups, cell, className, children }: VirtualGridProps<Item>): ReactNode {
  const [scroller, inner] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [width] = useSize(inner);
  const columns = Math.max(1, Math.floor(width / cell[0]));
  const rows = groups.flatMap(({ title, items }): (string | readonly Item[])[] => [
    ...(title === undefined ? [] : [title]),
    ...Array.from({ length: Math.ceil(items.length / columns) }, (_, row) =>
      items.slice(row * columns, (row + 1) * columns),
    ),
  ]);
  const heightOf = (index: number): number => (typeof rows[index] === 'string' ? TITLE_HEIGHT : cell[1]);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: heightOf,
    // Sizes are remembered by key, and a filter may turn a row of items into a title.
    getItemKey: (index) => `${index} ${heightOf(index)}`,
    overscan: 2,
  });
  return (
    <div ref={scroller} className={`scrolls ${className}`}>
      <div ref={inner} className="virtual-grid" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, key, start, size }) => {
          const row = rows[index];
          const style = { top: start, height: size, gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` };
          return (
            <div key={key} style={style}>
              {typeof row === 'string' ? <h2 className="caption">{row}</h2> : row.map(children)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
