import { useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { MARKER, START } from '../../../engine/import/guess/guess-objects.ts';
import { TERRAINS } from '../../../engine/import/write/terrain-tileset.ts';
import { MEANINGS, type Meaning } from '../../../schemas/import-metadata.ts';
import { canvasOf } from '../../base/controls/picture-to-canvas.ts';
import { PREVIEW_SIDE, type GuessPreview, type LevelPreview } from './map-guess-preview-data.ts';

/** With more matched objects than this, their names would hide the picture. */
const MOST_LABELS = 60;

export function colourOfMeaning(meaning: Meaning): string | undefined {
  return meaning === 'none' || meaning === 'open' ? undefined : TERRAINS[meaning].entry.colour;
}

function drawTerrain(
  context: CanvasRenderingContext2D,
  { width }: LevelPreview,
  cells: Uint8Array,
  size: number,
): void {
  const edge = Math.max(2, Math.round(size / 10));
  cells.forEach((meaning, cell) => {
    const colour = colourOfMeaning(MEANINGS[meaning]);
    if (!colour) return;
    const [x, y] = [(cell % width) * size, Math.floor(cell / width) * size];
    context.fillStyle = `${colour}70`;
    context.fillRect(x, y, size, size);
    if (size < 6) return;
    context.fillStyle = colour;
    if (cells[cell - width] !== meaning) context.fillRect(x, y, size, edge);
    if (cells[cell + width] !== meaning) context.fillRect(x, y + size - edge, size, edge);
    if (x === 0 || cells[cell - 1] !== meaning) context.fillRect(x, y, edge, size);
    if ((cell + 1) % width === 0 || cells[cell + 1] !== meaning) context.fillRect(x + size - edge, y, edge, size);
  });
}

function drawObjects(context: CanvasRenderingContext2D, { dots }: GuessPreview, size: number): void {
  const labels = dots.filter(({ id }) => id !== MARKER).length <= MOST_LABELS;
  Object.assign(context, {
    font: '600 24px sans-serif',
    textAlign: 'center',
    strokeStyle: '#000',
    lineWidth: 5,
    lineJoin: 'round',
  });
  for (const { id, at } of dots) {
    const [x, y] = at.map((along) => (along + 0.5) * size);
    context.fillStyle = id === MARKER ? '#c9ccd6' : '#ffe45c';
    context.beginPath();
    context.arc(x, y, id === MARKER ? 6 : 10, 0, 2 * Math.PI);
    context.stroke();
    context.fill();
    if (id === MARKER || !labels) continue;
    context.strokeText(id === START ? 'start' : id, x, y - 18);
    context.fillText(id === START ? 'start' : id, x, y - 18);
  }
}

/** The level as its editor shows it, with the guess laid over. */
export function GuessPicture(props: {
  level: LevelPreview;
  guess: GuessPreview | undefined;
  onPick: (cell: number) => void;
}): ReactNode {
  const { level, guess } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = Math.floor(PREVIEW_SIDE / Math.max(level.width, level.height));
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const { width, height } = context.canvas;
    context.imageSmoothingEnabled = false;
    context.fillStyle = level.background;
    context.fillRect(0, 0, width, height);
    if (level.picture) context.drawImage(canvasOf(level.picture), 0, 0, width, height);
    if (!guess) return;
    drawTerrain(context, level, guess.cells, size);
    drawObjects(context, guess, size);
  }, [level, guess]);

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
