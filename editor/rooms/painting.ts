import { create } from 'zustand';
import type { Problem } from '../../engine/content/load.ts';
import type { Plane } from './sketch.ts';
import type { Clip } from './tools/clip.ts';

/** How the designer has set up the painting of a room. None of it is in the files. */
export interface Painting {
  /** The room that `hidden`, `locked` and `wave` are about. */
  file: string;
  hidden: readonly Plane[];
  locked: readonly Plane[];
  wave: number | null;
  grid: boolean;
  /** Whether strokes repeat left to right, and top to bottom. */
  mirror: readonly [across: boolean, down: boolean];
  clip: Clip | null;
  /** What the canvas should bring into view when it next draws that room. */
  sought: Pick<Problem, 'file' | 'message'> | { file: string; thing: number } | null;
}

export const usePainting = create<Painting>(() => ({
  file: '',
  hidden: [],
  locked: [],
  wave: null,
  grid: true,
  mirror: [false, false],
  clip: null,
  sought: null,
}));

/** A room opens with everything in sight and in reach. */
export function startPainting(file: string): void {
  if (usePainting.getState().file !== file) usePainting.setState({ file, hidden: [], locked: [], wave: null });
}

export function togglePlane(list: 'hidden' | 'locked', plane: Plane): void {
  const planes = usePainting.getState()[list];
  usePainting.setState({
    [list]: planes.includes(plane) ? planes.filter((other) => other !== plane) : [...planes, plane],
  });
}
