import { Brush, Eraser, MousePointer2, PaintBucket, Pipette, Slash, Square, type LucideIcon } from 'lucide-react';
import type { ToolName } from '../sketch.ts';
import { brush, eraser, fill, line, pick, rectangle } from './paint.ts';
import { select } from './select.ts';
import type { Tool } from './tool.ts';

interface ToolEntry {
  title: string;
  key: string;
  icon: LucideIcon;
  /** Whether it lays down what the brush holds. */
  paints: boolean;
  press: Tool;
}

export const TOOLS: Readonly<Record<ToolName, ToolEntry>> = {
  select: { title: 'Select', key: 'S', icon: MousePointer2, paints: false, press: select },
  brush: { title: 'Brush', key: 'B', icon: Brush, paints: true, press: brush },
  eraser: { title: 'Eraser', key: 'E', icon: Eraser, paints: false, press: eraser },
  rectangle: { title: 'Rectangle', key: 'R', icon: Square, paints: true, press: rectangle },
  line: { title: 'Line', key: 'L', icon: Slash, paints: true, press: line },
  fill: { title: 'Fill', key: 'F', icon: PaintBucket, paints: true, press: fill },
  pick: { title: 'Pick', key: 'I', icon: Pipette, paints: false, press: pick },
};
