import type { Place } from '../../../../schemas/fields.ts';
import { canvasPointOf, type Camera } from './camera.ts';
import { GUIDE_COLOURS } from './scene-type-and-colours.ts';

/** Draws marks in cells. Every line has a dark edge, so that it shows on any art. */
export interface ShapeDrawer {
  line(places: Place[], colour: string, dashed?: boolean): void;
  /** From the room's top left corner, not from the middle of a cell. */
  box(left: number, top: number, width: number, height: number, colour: string, dashed?: boolean): void;
  ring(at: Place, radius: number, colour: string): void;
  /** A disc of a fixed size on screen, perhaps with a character in it. */
  knob(at: Place, colour: string, character?: string): void;
  label(at: Place, text: string, colour: string): void;
}

const LINE_HEIGHT = 14;
const LABEL_WIDTH = 300;

function wrapped(context: CanvasRenderingContext2D, text: string): string[] {
  const [first, ...words] = text.split(' ');
  const lines = [first];
  for (const word of words) {
    if (context.measureText(`${lines.at(-1)} ${word}`).width > LABEL_WIDTH) lines.push(word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines;
}

export function createShapeDrawer(context: CanvasRenderingContext2D, camera: Camera, canvasWidth: number): ShapeDrawer {
  const { cell } = camera;
  // Setting a font is slow. These last until the canvas is resized.
  if (context.textAlign !== 'center') {
    context.font = "600 11px -apple-system, 'Segoe UI', sans-serif";
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
  }

  function stroke(colour: string, dashed: boolean): void {
    context.setLineDash(dashed ? [5, 4] : []);
    for (const [style, width] of [
      [`${GUIDE_COLOURS.outline}80`, 3.5],
      [colour, 1.5],
    ] as const) {
      context.strokeStyle = style;
      context.lineWidth = width;
      context.stroke();
    }
    context.setLineDash([]);
  }

  return {
    line(places, colour, dashed = false) {
      context.beginPath();
      for (const place of places) context.lineTo(...canvasPointOf(camera, place));
      stroke(colour, dashed);
    },
    box(left, top, width, height, colour, dashed = false) {
      context.beginPath();
      context.roundRect(camera.left + left * cell, camera.top + top * cell, width * cell, height * cell, 2);
      stroke(colour, dashed);
    },
    ring(at, radius, colour) {
      context.beginPath();
      context.arc(...canvasPointOf(camera, at), Math.max(0, radius * cell), 0, 2 * Math.PI);
      context.fillStyle = `${colour.slice(0, 7)}18`;
      context.fill();
      stroke(colour, true);
    },
    knob(at, colour, character = '') {
      const [x, y] = canvasPointOf(camera, at);
      context.beginPath();
      context.arc(x, y, character ? 6.5 : 4, 0, 2 * Math.PI);
      stroke(colour, false);
      context.fillStyle = colour;
      context.fill();
      context.fillStyle = GUIDE_COLOURS.outline;
      context.fillText(character, x, y + 0.5);
    },
    label(at, text, colour) {
      const lines = wrapped(context, text);
      const [wanted, y] = canvasPointOf(camera, at);
      const width = Math.max(...lines.map((line) => context.measureText(line).width)) + 10;
      const inView = wanted >= 0 && wanted <= canvasWidth;
      const x = inView ? Math.max(width / 2 + 2, Math.min(canvasWidth - width / 2 - 2, wanted)) : wanted;
      context.beginPath();
      context.roundRect(x - width / 2, y - 8, width, lines.length * LINE_HEIGHT + 2, 4);
      context.fillStyle = `${GUIDE_COLOURS.outline}e6`;
      context.fill();
      context.fillStyle = colour;
      lines.forEach((line, index) => context.fillText(line, x, y + 0.5 + index * LINE_HEIGHT));
    },
  };
}
