/** How the game's pixels map to the screen's. */
export interface ScreenLayout {
  /** What is on screen, in game pixels. */
  width: number;
  height: number;
  /** CSS pixels to a game pixel. */
  scale: number;
  /** Canvas pixels to a game pixel, always whole. Things move in steps of one canvas pixel. */
  detail: number;
  /** Whether the browser should blend as it shrinks the canvas, which keeps pixels even at a fractional scale. */
  blended: boolean;
}

export interface Space {
  /** CSS pixels. */
  width: number;
  height: number;
  density: number;
  /** Whether WebGL runs on the processor, where every canvas pixel is slow to draw. */
  software: boolean;
}

/** How much more than the game's view size may show, before bars fill the rest. */
const MOST_EXTRA = 1.4;
const MOST_DETAIL = 6;

/** Screen pixels to a game pixel. Near 1 a fraction would smear the art, so the view is cropped or widened instead. */
function zoomFor(fit: number): number {
  if (fit < 0.6) return fit;
  if (fit < MOST_EXTRA) return 1;
  return fit / Math.floor(fit) < 1.12 ? Math.floor(fit) : fit;
}

export function layOutScreen(viewSize: readonly [number, number], space: Space): ScreenLayout {
  const [wide, tall] = viewSize.map((side) => Math.min(2048, Math.max(16, side)));
  const across = Math.max(16, space.width * space.density);
  const down = Math.max(16, space.height * space.density);
  const zoom = zoomFor(Math.min(across / wide, down / tall));
  const width = Math.floor(Math.min(across / zoom + 1e-6, wide * MOST_EXTRA));
  const height = Math.floor(Math.min(down / zoom + 1e-6, tall * MOST_EXTRA));
  const most = space.software && zoom >= 2 ? 1 : Math.min(MOST_DETAIL, Math.floor(4096 / Math.max(width, height)));
  const detail = Math.max(1, Math.min(Math.ceil(zoom), most));
  return { width, height, scale: zoom / space.density, detail, blended: detail > zoom };
}
