import { Brush, Eraser, MousePointer2, PaintBucket, Pipette, Slash, Square, type LucideIcon } from 'lucide-react';
import type { ToolName } from '../editable-room.ts';
import { brushTool, eraserTool, fillTool, lineTool, pickTool, rectangleTool } from './paint-tools.ts';
import { selectTool } from './select-tool.ts';
import type { Tool } from './tool-types.ts';

interface ToolEntry {
  title: string;
  key: string;
  icon: LucideIcon;
  /** Whether it lays down what the brush holds. */
  paints: boolean;
  press: Tool;
  hint: string;
}

export const TOOLS: Readonly<Record<ToolName, ToolEntry>> = {
  select: {
    title: 'Select',
    key: 'S',
    icon: MousePointer2,
    paints: false,
    press: selectTool,
    hint: 'Drag a thing, or drag round an area to move, copy or flip it. Right-click for more.',
  },
  brush: {
    title: 'Brush',
    key: 'B',
    icon: Brush,
    paints: true,
    press: brushTool,
    hint: 'Paint a wall, or pick an enemy below and place it. Then press Ctrl+Enter to play.',
  },
  eraser: {
    title: 'Eraser',
    key: 'E',
    icon: Eraser,
    paints: false,
    press: eraserTool,
    hint: 'Drag from a thing to erase things, or from anywhere else to erase terrain.',
  },
  rectangle: {
    title: 'Rectangle',
    key: 'R',
    icon: Square,
    paints: true,
    press: rectangleTool,
    hint: 'Drag from corner to corner. Esc cancels.',
  },
  line: {
    title: 'Line',
    key: 'L',
    icon: Slash,
    paints: true,
    press: lineTool,
    hint: 'Drag from end to end. Esc cancels.',
  },
  fill: {
    title: 'Fill',
    key: 'F',
    icon: PaintBucket,
    paints: true,
    press: fillTool,
    hint: 'Click to fill all the touching cells of one terrain.',
  },
  pick: {
    title: 'Pick',
    key: 'I',
    icon: Pipette,
    paints: false,
    press: pickTool,
    hint: 'Click a thing or a cell to paint with it.',
  },
};
