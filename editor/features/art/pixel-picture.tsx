import { useEffect, useEffectEvent, useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import type { Picture } from '../../../engine/picture/pixel-buffer.ts';
import { canvasOf, cpuContext } from '../../base/controls/picture-to-canvas.ts';

function show(canvas: HTMLCanvasElement | null, picture: Picture | undefined): void {
  if (!canvas) return;
  canvas.width = picture?.width ?? 1;
  canvas.height = picture?.height ?? 1;
  if (picture) cpuContext(canvas)?.drawImage(canvasOf(picture), 0, 0);
}

/** A picture with sharp pixels, as large as its style says. */
export function PixelPicture({ picture, style }: { picture: Picture | undefined; style?: CSSProperties }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => show(canvas.current, picture), [picture]);
  return <canvas ref={canvas} className="pixel-picture" style={style} aria-hidden />;
}

/** Shows whatever `at` gives for the time, in ms. It is drawn again only when that is another picture. */
export function LivePicture(props: { at: (ms: number) => Picture | undefined; label: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const at = useEffectEvent(props.at);
  useEffect(() => {
    let shown: Picture | undefined;
    let request = requestAnimationFrame(function tick(ms) {
      const picture = at(ms);
      if (picture !== shown) show(canvas.current, (shown = picture));
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, []);
  return <canvas ref={canvas} className="pixel-picture" role="img" aria-label={props.label} />;
}
