/**
 * The readout at the right of the status bar, which changes at every move of the pointer. It is a canvas, because new
 * text in the page would have the browser lay it out, paint it and sort its layers again in each frame of a stroke.
 */
import { editor } from '../store/editor-instance.ts';

/** In CSS pixels. */
const [WIDTH, HEIGHT] = [300, 24];

let context: CanvasRenderingContext2D | null = null;
let shown = '';
/** What the context was last set up for. */
let look = '';

function draw(): void {
  if (!context) return;
  const { canvas } = context;
  const wanted = `${editor.store.getState().theme} ${devicePixelRatio}`;
  if (look !== wanted) {
    look = wanted;
    const { color, fontSize, fontFamily } = getComputedStyle(canvas);
    [canvas.width, canvas.height] = [WIDTH, HEIGHT].map((length) => Math.round(length * devicePixelRatio));
    context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(context, { font: `${fontSize} ${fontFamily}`, fillStyle: color, textAlign: 'right' });
  }
  context.clearRect(0, 0, WIDTH, HEIGHT);
  context.fillText(shown, WIDTH, 16, WIDTH);
  canvas.textContent = shown;
  if (canvas.hidden === (shown !== '')) canvas.hidden = shown === '';
}

/** A ref for the status bar's canvas. */
export function holdPosition(canvas: HTMLCanvasElement | null): void {
  context = canvas?.getContext('2d') ?? null;
  look = '';
  if (shown !== '') draw();
}

export function showPosition(text: string): void {
  if (text === shown) return;
  shown = text;
  draw();
}

editor.store.subscribe((now, before) => now.theme !== before.theme && requestAnimationFrame(draw));
