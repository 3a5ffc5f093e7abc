import { FlipHorizontal2, FlipVertical2, Layers2, SquareSplitHorizontal, ZoomIn, ZoomOut } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { ownEntry, framePicture } from '../../../../engine/picture/sprite-frame-pictures.ts';
import type { Area } from '../../../../engine/picture/draw-terrain-and-layers.ts';
import { Button } from '../../../base/controls/button.tsx';
import { Select } from '../../../base/controls/select.tsx';
import { areaCells } from '../../../base/controls/cell-geometry.ts';
import { useKeys } from '../../../base/controls/use-shortcuts.ts';
import { editor } from '../../../base/store/editor-instance.ts';
import { useChoice } from '../use-selected-entry.ts';
import { Animations } from './animation-editor.tsx';
import { HitBoxHandles, spriteUsers } from './hit-box-handles.tsx';
import { NO_PICTURE, paletteOf } from './sprite-palette.ts';
import { PixelCanvas } from './pixel-canvas.tsx';
import { FrameStrip } from './frame-strip.tsx';
import { addFrame, deletion, detachFrame, writeRows, type OpenSprite } from './frame-and-animation-edits.ts';
import { CLEAR, flipped, painted, pixelsOf, rowsOf, type Pixels } from './pixel-operations.ts';
import { Swatches } from './palette-swatches.tsx';
import { PIXEL_TOOLS, type PixelToolName } from './pixel-tool-list.ts';

const TOOL_NAMES = Object.keys(PIXEL_TOOLS) as PixelToolName[];
const MARGIN = 28;
const LARGEST_SCALE = 48;

/** Some pixels of a frame. It lasts only while the frame has the rows that it had then. */
interface Selection {
  area: Area;
  frame: string;
  rows: string;
}

/** For a sprite that has a frame. `children` go at the end of the tool bar. */
export function PixelEditor({ open, children }: { open: OpenSprite; children: ReactNode }): ReactNode {
  const { game, id, file, sprite } = open;
  const [tool, setTool] = useState<PixelToolName>('pencil');
  const [chosenWearer, chooseWearer] = useState<string>();
  const [selected, setSelected] = useState<Selection | null>(null);
  const [mirror, setMirror] = useState(false);
  const [onion, setOnion] = useState(false);
  const [zoomed, setZoomed] = useState<number | null>(null);
  const [room, setRoom] = useState([0, 0]);
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = stage.current!;
    const measure = (): void => setRoom([element.offsetWidth - MARGIN, element.offsetHeight - MARGIN]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const [names, palette] = [Object.keys(sprite.frames), paletteOf(sprite)];
  const [frame = '', chooseFrame] = useChoice('frame', sprite.frames, names[0]);
  const animations = Object.keys(sprite.animations);
  const showing = (shown: string): string | undefined =>
    animations.find((name) => sprite.animations[name].frames.includes(shown));
  const [animation, chooseAnimation] = useChoice('animation', sprite.animations, showing(frame) ?? animations.at(0));
  const [isAnimationChosen, setAnimationChosen] = useState(false);
  /** Until an animation is chosen, it is one that shows the frame. */
  function pickFrame(picked: string): void {
    chooseFrame(picked);
    const name = isAnimationChosen ? undefined : showing(picked);
    if (name !== undefined) chooseAnimation(name);
  }
  const colours = useMemo(() => ({ ...palette, [CLEAR]: null }), [palette]);
  const [colour = CLEAR, chooseColour] = useChoice('colour', colours, Object.keys(palette)[0]);
  const wearers = tool === 'body' ? spriteUsers(game, id) : [];
  const wearer = wearers.find((actor) => actor.id === chosenWearer) ?? wearers.at(0);
  const written = sprite.frames[frame];
  const pixels = Array.isArray(written) ? pixelsOf(written) : undefined;
  const picture = framePicture(game, id, frame) ?? NO_PICTURE;
  const fit = Math.floor(Math.min(room[0] / picture.width, room[1] / picture.height));
  const scale = Math.max(1, Math.min(LARGEST_SCALE, zoomed ?? fit));
  const steps = animation === undefined ? [] : sprite.animations[animation].frames;
  const order = steps.length > 1 && steps.includes(frame) ? steps : names;
  const previous = order.at(order.indexOf(frame) - 1) ?? frame;

  const selection = selected?.frame === frame && selected.rows === JSON.stringify(written) ? selected.area : null;
  function select(area: Area | null): void {
    const rows = JSON.stringify(editor.store.getState().game?.sprites.get(id)?.frames[frame]);
    setSelected(area && { area, frame, rows });
  }
  function paint(label: string, result: Pixels): void {
    writeRows(open, label, frame, rowsOf(result));
    select(selection);
  }
  const area = selection ?? { column: 0, row: 0, width: picture.width, height: picture.height };
  const flip = (axis: 'x' | 'y'): void => pixels && paint('Flip', flipped(pixels, area, axis));
  const zoom = (by: number): void => setZoomed(scale + by * Math.ceil(scale / 4));
  const turn = (by: number): void => pickFrame(names.at((names.indexOf(frame) + by) % names.length) ?? frame);
  function clear(): void {
    if (!pixels || !selection) return;
    const cleared = painted(pixels, areaCells(selection), () => CLEAR);
    paint('Clear pixels', cleared);
  }
  function pickColour(picked: string): void {
    chooseColour(picked);
    if (!PIXEL_TOOLS[tool].covers || tool === 'eraser') setTool('pencil');
  }

  useKeys({
    ...Object.fromEntries(TOOL_NAMES.map((name) => [PIXEL_TOOLS[name].key, () => setTool(name)])),
    X: () => flip('x'),
    Y: () => flip('y'),
    M: () => setMirror(!mirror),
    O: () => setOnion(!onion),
    N: () => chooseFrame(addFrame(open, frame, false)),
    'Ctrl+D': () => chooseFrame(addFrame(open, frame, true)),
    ',': () => turn(-1),
    '.': () => turn(1),
    '+': () => zoom(1),
    '=': () => zoom(1),
    '-': () => zoom(-1),
    '0': () => setZoomed(null),
    Delete: clear,
  });

  return (
    <>
      <div className="bar tight art-tools" role="toolbar" aria-label="Tools">
        {TOOL_NAMES.map((name) => {
          const { title, icon, key } = PIXEL_TOOLS[name];
          const button = { label: title, icon, keys: key, pressed: name === tool };
          return <Button key={name} {...button} onClick={() => setTool(name)} />;
        })}
        <span className="rule" />
        <Button label="Flip across" icon={FlipVertical2} keys="X" disabled={!pixels} onClick={() => flip('x')} />
        <Button label="Flip upside down" icon={FlipHorizontal2} keys="Y" disabled={!pixels} onClick={() => flip('y')} />
        <Button
          label="Mirror"
          icon={SquareSplitHorizontal}
          keys="M"
          pressed={mirror}
          onClick={() => setMirror(!mirror)}
        />
        <Button label="Onion skin" icon={Layers2} keys="O" pressed={onion} onClick={() => setOnion(!onion)} />
        <span className="rule" />
        <Button label="Zoom out" icon={ZoomOut} keys="−" onClick={() => zoom(-1)} />
        <Button label="Zoom in" icon={ZoomIn} keys="+" onClick={() => zoom(1)} />
        <span className="grow" />
        {children}
      </div>
      <div className="sprite-workspace">
        <Swatches open={open} colour={colour} onPick={pickColour} />
        <div className="stack grow">
          <div className="art-hint">
            {tool === 'body' ? (
              <>
                <span className="clipped">
                  {wearer ? PIXEL_TOOLS.body.hint : 'Drag the origin. A hit box shows once an actor has this sprite.'}
                </span>
                {wearers.length > 1 && (
                  <Select
                    label="Whose hit box"
                    value={wearer?.id}
                    options={wearers.map((actor) => actor.id)}
                    onChange={chooseWearer}
                  />
                )}
                {sprite.origin && (
                  <Button
                    label="Reset origin"
                    look="outline"
                    onClick={() => editor.set('Reset the origin', file, [deletion(open, ['origin'])])}
                  />
                )}
              </>
            ) : pixels ? (
              <span className="clipped">{PIXEL_TOOLS[tool].hint}</span>
            ) : (
              <>
                <span className="clipped">This frame is cut from {sprite.image}.</span>
                <Button label="Paint a copy here" look="outline" onClick={() => detachFrame(open, frame)} />
              </>
            )}
          </div>
          <div ref={stage} className="sprite-stage">
            <div>
              <PixelCanvas
                {...{ open, frame, picture, pixels, palette, scale, tool, colour, mirror, selection }}
                onion={onion && previous !== frame ? framePicture(game, id, previous) : undefined}
                onSelect={select}
                onPick={pickColour}
              />
              {tool === 'body' && <HitBoxHandles {...{ open, picture, wearer, scale }} />}
            </div>
          </div>
        </div>
      </div>
      <FrameStrip open={open} frame={frame} onPick={pickFrame} />
      <Animations
        open={open}
        frame={frame}
        name={animation}
        onPick={(picked) => {
          setAnimationChosen(true);
          chooseAnimation(picked);
          chooseFrame(ownEntry(sprite.animations, picked)?.frames[0] ?? frame);
        }}
        onPickFrame={chooseFrame}
      />
    </>
  );
}
