import { create } from 'zustand';
import type { Brush, Plane, Selection, ToolName } from './editable-room.ts';
import type { PlacedEnd } from './join-exits.ts';
import type { Clip } from './tools/copy-paste.ts';

/** How the designer has set up the painting of a room. None of it is in the files. */
export interface ToolState {
  tool: ToolName;
  brush: Brush;
  /** The room that `selection`, `hidden`, `locked` and `wave` are about. */
  file: string;
  selection: Selection | null;
  hidden: readonly Plane[];
  locked: readonly Plane[];
  wave: number | null;
  grid: boolean;
  /** Whether strokes repeat left to right, and top to bottom. */
  mirror: readonly [across: boolean, down: boolean];
  clip: Clip | null;
  /** The exit that waits for its other end to be picked, in any room. */
  joining: PlacedEnd | null;
}

export const WALL_BRUSH: Brush = { terrain: '#' };

export const useToolState = create<ToolState>(() => ({
  tool: 'brush',
  brush: WALL_BRUSH,
  file: '',
  selection: null,
  hidden: [],
  locked: [],
  wave: null,
  grid: true,
  mirror: [false, false],
  clip: null,
  joining: null,
}));

export function togglePlane(list: 'hidden' | 'locked', plane: Plane): void {
  const planes = useToolState.getState()[list];
  useToolState.setState({
    [list]: planes.includes(plane) ? planes.filter((other) => other !== plane) : [...planes, plane],
  });
}
