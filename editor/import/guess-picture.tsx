import { useLayoutEffect, useMemo, useRef, type MouseEvent, type ReactNode } from 'react';
import { levelPicture } from '../../engine/import/art/bake.ts';
import { Effort } from '../../engine/import/effort.ts';
import type { Guess } from '../../engine/import/guess/guess.ts';
import { MARKER, START } from '../../engine/import/guess/objects.ts';
import type { Level } from '../../engine/import/level.ts';
import { ImportRefusal } from '../../engine/import/refusal.ts';
import { middleOf } from '../../engine/import/things.ts';
import { backgroundOf, TERRAINS } from '../../engine/import/tileset.ts';
import type { Picture } from '../../engine/picture/picture.ts';
import { MEANINGS, type Meaning } from '../../schemas/imported.ts';
import { canvasOf } from '../controls/canvas-of.ts';

/** The longer side of the picture, in pixels. */
const SIDE = 1600;
const LARGEST_TILE = 32;
/** With more matched objects than this, their names would hide the picture. */
const MOST_LABELS = 60;

export function colourOf(meaning: Meaning): string | undefined {
  return meaning === 'none' || meaning === 'open' ? undefined : TERRAINS[meaning].entry.colour;
}

function pictureOf(level: Level, size: number): Picture | undefined {
  try {
    return levelPicture(level, size, new Effort(level.name));
  } catch (error) {
    // The plan meets the same limit, and says so.
    if (error instanceof ImportRefusal) return undefined;
    throw error;
  }
}

function drawTerrain(pen: CanvasRenderingContext2D, { width }: Level, cells: Uint8Array, size: number): void {
  const edge = Math.max(2, Math.round(size / 10));
  cells.forEach((meaning, cell) => {
    const colour = colourOf(MEANINGS[meaning]);
    if (!colour) return;
    const [x, y] = [(cell % width) * size, Math.floor(cell / width) * size];
    pen.fillStyle = `${colour}70`;
    pen.fillRect(x, y, size, size);
    if (size < 6) return;
    pen.fillStyle = colour;
    if (cells[cell - width] !== meaning) pen.fillRect(x, y, size, edge);
    if (cells[cell + width] !== meaning) pen.fillRect(x, y + size - edge, size, edge);
    if (cells[cell - 1] !== meaning) pen.fillRect(x, y, edge, size);
    if (cells[cell + 1] !== meaning) pen.fillRect(x + size - edge, y, edge, size);
  });
}

function drawObjects(pen: CanvasRenderingContext2D, level: Level, { matches, terrain }: Guess, size: number): void {
  const labels = [...matches.values()].filter((id) => id !== MARKER).length <= MOST_LABELS;
  Object.assign(pen, {
    font: '600 24px sans-serif',
    textAlign: 'center',
    strokeStyle: '#000',
    lineWidth: 5,
    lineJoin: 'round',
  });
  for (const [object, id] of matches) {
    if (terrain.shapes.has(object)) continue;
    const [x, y] = middleOf(level, object).map((at) => (at + 0.5) * size);
    pen.fillStyle = id === MARKER ? '#c9ccd6' : '#ffe45c';
    pen.beginPath();
    pen.arc(x, y, id === MARKER ? 6 : 10, 0, 2 * Math.PI);
    pen.stroke();
    pen.fill();
    if (id === MARKER || !labels) continue;
    pen.strokeText(id === START ? 'start' : id, x, y - 18);
    pen.fillText(id === START ? 'start' : id, x, y - 18);
  }
}

/** The level as its editor shows it, with the guess laid over. */
export function GuessPicture(props: {
  level: Level;
  guess: Guess | undefined;
  onPick: (cell: number) => void;
}): ReactNode {
  const { level, guess } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = Math.floor(SIDE / Math.max(level.width, level.height));
  const picture = useMemo(() => pictureOf(level, Math.min(size, level.tileWidth, LARGEST_TILE)), [level]);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    const { width, height } = pen.canvas;
    pen.imageSmoothingEnabled = false;
    pen.fillStyle = backgroundOf(level.background);
    pen.fillRect(0, 0, width, height);
    if (picture) pen.drawImage(canvasOf(picture), 0, 0, width, height);
    if (!guess) return;
    drawTerrain(pen, level, guess.terrain.cells, size);
    drawObjects(pen, level, guess, size);
  }, [picture, guess]);

  function pick({ currentTarget, clientX, clientY }: MouseEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const column = Math.floor(((clientX - box.left) / box.width) * level.width);
    props.onPick(Math.floor(((clientY - box.top) / box.height) * level.height) * level.width + column);
  }

  return (
    <div className="import-stage">
      <canvas
        ref={canvas}
        width={level.width * size}
        height={level.height * size}
        role="img"
        aria-label={`${level.name}, with the guessed terrain and objects`}
        onClick={pick}
      />
    </div>
  );
}
