import {
  Circle,
  Crosshair,
  Eraser,
  PaintBucket,
  Pencil,
  Pipette,
  Slash,
  Square,
  SquareDashedMousePointer,
  type LucideIcon,
} from 'lucide-react';
import type { Place } from '../../../../schemas/fields.ts';
import { lineCells } from '../../../base/controls/cell-geometry.ts';
import { ellipse, flood, rectangle, trail, type Pixels } from './pixel-operations.ts';

export type PixelToolName =
  'pencil' | 'eraser' | 'line' | 'rectangle' | 'ellipse' | 'fill' | 'pick' | 'select' | 'body';

interface PixelTool {
  title: string;
  icon: LucideIcon;
  key: string;
  hint: string;
  /** The pixels that a drag through these points colours. */
  covers?: (points: readonly Place[], pixels: Pixels) => Place[];
}

function between(shape: (from: Place, to: Place) => Place[]): PixelTool['covers'] {
  return (points) => shape(points[0], points[points.length - 1]);
}

export const PIXEL_TOOLS: Readonly<Record<PixelToolName, PixelTool>> = {
  pencil: { title: 'Pencil', icon: Pencil, key: 'B', hint: 'Drag to draw, and right-drag to erase.', covers: trail },
  eraser: { title: 'Eraser', icon: Eraser, key: 'E', hint: 'Drag to make pixels transparent.', covers: trail },
  line: { title: 'Line', icon: Slash, key: 'L', hint: 'Drag from one end to the other.', covers: between(lineCells) },
  rectangle: { title: 'Rectangle', icon: Square, key: 'R', hint: 'Drag across it.', covers: between(rectangle) },
  ellipse: { title: 'Ellipse', icon: Circle, key: 'C', hint: 'Drag across it.', covers: between(ellipse) },
  fill: {
    title: 'Fill',
    icon: PaintBucket,
    key: 'F',
    hint: 'Click a patch of one colour.',
    covers: (points, pixels) => flood(pixels, points[0]),
  },
  pick: { title: 'Pick', icon: Pipette, key: 'I', hint: 'Click a pixel to take its colour.' },
  select: {
    title: 'Select',
    icon: SquareDashedMousePointer,
    key: 'S',
    hint: 'Drag round some pixels, then drag them. X and Y flip, and Delete clears.',
  },
  body: {
    title: 'Hit box and origin',
    icon: Crosshair,
    key: 'H',
    hint: 'Drag the cross to move the origin, and the corner to size the hit box.',
  },
};
