import { useEffect, useEffectEvent, useState, type PointerEvent as ReactPointerEvent } from 'react';

/** A way that is being drawn. */
export interface WayDrag {
  from: string;
  /** The middle of its box in the window, and how far the pointer is from there. */
  origin: { x: number; y: number };
  x: number;
  y: number;
  /** The state under the pointer, if there is one. */
  over?: string;
}

/** Dragging out of a box. `onDrawn` gets no second state for a drag that ends on the graph's background. */
export function useWayDrag(
  onDrawn: (from: string, to: string | undefined) => void,
): [drag: WayDrag | null, begin: (from: string, event: ReactPointerEvent) => void] {
  const [drag, setDrag] = useState<WayDrag | null>(null);
  const from = drag?.from;
  const drawn = useEffectEvent(onDrawn);
  useEffect(() => {
    if (from === undefined) return undefined;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const under = ({ clientX, clientY }: PointerEvent): Element | null => document.elementFromPoint(clientX, clientY);
    const stateUnder = (event: PointerEvent): string | undefined =>
      under(event)?.closest<HTMLElement>('[data-state-name]')?.dataset.stateName;
    const move = (event: PointerEvent): void =>
      setDrag(
        (now) =>
          now && { ...now, x: event.clientX - now.origin.x, y: event.clientY - now.origin.y, over: stateUnder(event) },
      );
    const end = (event: PointerEvent): void => {
      setDrag(null);
      if (stateUnder(event) !== from && under(event)?.closest('.state-graph')) drawn(from, stateUnder(event));
    };
    addEventListener('pointermove', move, options);
    addEventListener('pointerup', end, options);
    addEventListener('pointercancel', () => setDrag(null), options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && setDrag(null), options);
    return () => listening.abort();
  }, [from]);
  const begin = (state: string, { button, currentTarget }: ReactPointerEvent): void => {
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    if (button === 0)
      setDrag({ from: state, origin: { x: x + width / 2, y: y + height / 2 }, x: 0, y: 0, over: state });
  };
  return [drag, begin];
}
