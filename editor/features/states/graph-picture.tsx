import { CircleAlert } from 'lucide-react';
import { useEffect, useMemo, useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { pointerOf, type Path } from '../../../engine/content/json-paths.ts';
import { chordOf } from '../../base/controls/normalise-key-event.ts';
import { useSize } from '../../base/controls/use-size.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { layOut, type Rectangle } from './graph-layout.ts';
import { useLiveStates } from './live-states.ts';
import type { StateGraph } from './states-to-graph.ts';
import { useWayDrag, type WayDrag } from './use-way-drag.ts';

/** A wider graph scrolls rather than shrinks any further. */
const LEAST_SCALE = 0.75;

interface GraphPictureProps {
  id: string;
  file: string;
  graph: StateGraph;
  selected: Path;
  /** `byKey` is for a box or an arrow that was pressed with the keyboard. */
  onSelect: (path: Path, byKey: boolean) => void;
  /** What each key does to the box or the arrow that has the focus. */
  keys: Readonly<Record<string, (path: Path) => void>>;
  onDrawn: (from: string, to: string | undefined) => void;
}

function lineOf({ left, top, width, height }: Rectangle, { x, y }: WayDrag, scale: number): string {
  return `M${left + width / 2} ${top + height / 2}l${x / scale} ${y / scale}`;
}

export function GraphPicture({ id, file, graph, selected, onSelect, keys, onDrawn }: GraphPictureProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const placed = useMemo(() => layOut(graph), [graph]);
  const scale = Math.max(LEAST_SCALE, Math.min(1, useSize(frame)[0] / placed.width));
  const [live, problems] = [useLiveStates(id), useEditor((state) => state.problems)];
  const [drag, beginDrag] = useWayDrag(onDrawn);
  const isSelected = (path: Path): boolean => pointerOf(path) === pointerOf(selected);
  const problemAt = (path: Path): string | undefined =>
    problems.find((found) => found.file === file && `${found.pointer}/`.startsWith(`${pointerOf(path)}/`))?.severity;
  const pressable = (path: Path): object => ({
    'aria-pressed': isSelected(path),
    'data-problem': problemAt(path),
    onClick: ({ detail }: MouseEvent) => onSelect(path, detail === 0),
    onKeyDown(event: KeyboardEvent) {
      const chord = chordOf(event);
      if (!Object.hasOwn(keys, chord)) return;
      event.preventDefault();
      keys[chord](path);
    },
  });
  const selection = pointerOf(selected);
  useEffect(() => {
    if (selection)
      frame.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [selection]);
  const { width, height } = placed;
  const dragged = placed.boxes[graph.boxes.findIndex(({ name }) => name === drag?.from)];
  return (
    <div ref={frame} className="state-graph scrolls" role="group" aria-label="Graph of states">
      <div style={{ width, height, zoom: scale }} data-drawing={drag && drag.over !== drag.from ? '' : undefined}>
        <svg width={width} height={height} aria-hidden>
          <marker
            id="arrow-head"
            viewBox="0 0 8 8"
            refX="7.5"
            refY="4"
            markerUnits="userSpaceOnUse"
            markerWidth="9"
            markerHeight="9"
            orient="auto"
          >
            <path d="M0 0L8 4L0 8Z" />
          </marker>
          {graph.arrows.map(({ path, is }, at) => (
            <g
              key={pointerOf(path)}
              className={is}
              data-selected={isSelected(path) || undefined}
              onClick={() => onSelect(path, false)}
            >
              <path className="reach" d={placed.arrows[at].curve} />
              <path className="line" d={placed.arrows[at].curve} />
            </g>
          ))}
          {drag && dragged && drag.over !== drag.from && (
            <path className="line drawn" d={lineOf(dragged, drag, scale)} />
          )}
        </svg>
        {placed.anyState && (
          <span className="any-state" style={placed.anyState}>
            any state
          </span>
        )}
        {graph.boxes.map(({ name, summary, inherited }, at) => (
          <button
            key={name}
            className="state-box"
            style={placed.boxes[at]}
            aria-description={inherited ? 'inherited' : undefined}
            aria-current={live.includes(name)}
            data-state-name={name}
            data-inherited={inherited || undefined}
            data-aimed-at={(drag?.over === name && drag.from !== name) || undefined}
            onPointerDown={(event) => beginDrag(name, event)}
            {...pressable(['states', name])}
          >
            <span className="unseen">State</span>
            <strong>
              {problemAt(['states', name]) && <CircleAlert size={13} />}
              <span className="clipped">{name}</span>
              {at === 0 && <span className="start">start</span>}
            </strong>
            <span className="clipped muted">{summary}</span>
          </button>
        ))}
        {graph.arrows.map(({ from, to, path, lines }, at) => (
          <button
            key={pointerOf(path)}
            className="arrow-label"
            style={placed.arrows[at].label}
            title={lines.join(' ')}
            {...pressable(path)}
          >
            <span className="unseen">
              From {from ?? 'any state'} to {to}
            </span>
            {lines.map((line, index) => (
              <span key={index} className="clipped">
                {line}
              </span>
            ))}
          </button>
        ))}
      </div>
    </div>
  );
}
