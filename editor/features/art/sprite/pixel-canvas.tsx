import {
  useEffect,
  useEffectEvent,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import type { Picture } from '../../../../engine/picture/pixel-buffer.ts';
import { pictureOfRows } from '../../../../engine/picture/sprite-frame-pictures.ts';
import type { Area } from '../../../../engine/picture/draw-terrain-and-layers.ts';
import type { Place } from '../../../../schemas/fields.ts';
import { pressedKey } from '../../../base/controls/normalise-key-event.ts';
import { areaBetween, clampTo, inArea, samePlace } from '../../../base/controls/cell-geometry.ts';
import { showPosition } from '../../../base/navigation/show-pointer-position.ts';
import { editor } from '../../../base/store/editor-instance.ts';
import { PixelPicture } from '../pixel-picture.tsx';
import type { Palette } from './sprite-palette.ts';
import type { OpenSprite } from './frame-and-animation-edits.ts';
import { CLEAR, rowsOf, type Pixels } from './pixel-operations.ts';
import { finishStroke, outcomeOf, type PixelStroke } from './apply-stroke.ts';
import { PIXEL_TOOLS, type PixelToolName } from './pixel-tool-list.ts';

export const ARROWS: Readonly<Partial<Record<string, Place>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface EaselProps {
  open: OpenSprite;
  frame: string;
  picture: Picture;
  /** Undefined for a frame that is cut from an image. */
  pixels: Pixels | undefined;
  palette: Palette;
  onion: Picture | undefined;
  /** Screen pixels to a pixel. */
  scale: number;
  tool: PixelToolName;
  colour: string;
  mirror: boolean;
  selection: Area | null;
  onSelect: (area: Area | null) => void;
  onPick: (colour: string) => void;
}

/** The frame being painted. A stroke is shown as it goes, and written when it ends. */
export function PixelCanvas(props: EaselProps): ReactNode {
  const { open, frame, mirror, picture, pixels, onion, scale, tool } = props;
  const [stroke, setStroke] = useState<PixelStroke | null>(null);
  const [cursor, setCursor] = useState<Place>([0, 0]);
  const outcome = stroke?.frame === frame && pixels ? outcomeOf(stroke, pixels) : undefined;
  const selection = outcome ? outcome[1] : props.selection;
  const whole = { column: 0, row: 0, width: picture.width, height: picture.height };
  const boxOf = ({ column, row, width, height }: Area): CSSProperties => ({
    left: column * scale,
    top: row * scale,
    width: width * scale,
    height: height * scale,
  });

  function press(at: Place, { erase = false, pick = false }): void {
    if (!pixels || tool === 'body') return;
    if (pick || (tool === 'pick' && !erase)) return props.onPick(pixels[at[1]]?.[at[0]] ?? CLEAR);
    const held = erase && !PIXEL_TOOLS[tool].covers ? 'eraser' : tool;
    const colour = erase || tool === 'eraser' ? CLEAR : props.colour;
    setStroke({ open, frame, tool: held, colour, mirror, selection: props.selection, points: [at] });
  }

  function reach(at: Place): void {
    showPosition(`x ${at[0]}, y ${at[1]}`);
    if (samePlace(at, cursor)) return;
    setCursor(at);
    setStroke((held) => held && { ...held, points: [...held.points, at] });
  }

  function release(): void {
    setStroke(null);
    if (!stroke) return;
    finishStroke(editor, stroke);
    props.onSelect(outcome ? outcome[1] : null);
  }

  // An outside change may close this view in mid-stroke.
  const interrupt = useEffectEvent(() => stroke && queueMicrotask(() => finishStroke(editor, stroke)));
  useEffect(() => () => void interrupt(), []);

  function placeOf({ clientX, clientY, currentTarget }: PointerEvent): Place {
    const { left, top } = currentTarget.getBoundingClientRect();
    return [Math.floor((clientX - left) / scale), Math.floor((clientY - top) / scale)];
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[pressedKey(event)];
    if (step) reach(clampTo(whole, [cursor[0] + step[0], cursor[1] + step[1]]));
    else if (pressedKey(event) === 'Enter' && !event.ctrlKey && !event.metaKey) {
      if (!event.repeat) press(cursor, {});
    } else if (pressedKey(event) === 'Escape' && stroke) setStroke(null);
    else if (pressedKey(event) === 'Escape' && selection) props.onSelect(null);
    else return;
    event.preventDefault();
  }

  return (
    <div
      className="easel chequered"
      role="application"
      aria-label="Pixels"
      tabIndex={0}
      data-grid={scale >= 6 || undefined}
      data-paints={(pixels && tool !== 'body') || undefined}
      style={{ ...boxOf(whole), '--pixel': `${scale}px` } as CSSProperties}
      onPointerDown={(event) => {
        if (event.button === 1) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setCursor(placeOf(event));
        press(placeOf(event), { erase: event.button === 2, pick: event.altKey });
      }}
      onPointerMove={(event) => reach(placeOf(event))}
      onPointerUp={release}
      onPointerCancel={() => setStroke(null)}
      onPointerLeave={() => showPosition('')}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={onKeyDown}
      onKeyUp={(event) => pressedKey(event) === 'Enter' && release()}
      onBlur={release}
    >
      {onion && (
        <PixelPicture
          picture={onion}
          style={{ ...boxOf({ ...whole, width: onion.width, height: onion.height }), opacity: 0.3 }}
        />
      )}
      <PixelPicture
        picture={outcome ? pictureOfRows(rowsOf(outcome[0]), props.palette) : picture}
        style={boxOf(whole)}
      />
      {props.mirror && <span className="easel-mirror" />}
      {selection && <span className="easel-selection" style={boxOf(selection)} />}
      {inArea(whole, cursor) && <span className="easel-cursor" style={boxOf(areaBetween(cursor, cursor))} />}
    </div>
  );
}
