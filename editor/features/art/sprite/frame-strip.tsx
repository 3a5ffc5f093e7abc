import { useVirtualizer } from '@tanstack/react-virtual';
import { Copy, Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { framePicture } from '../../../../engine/picture/sprite-frame-pictures.ts';
import { Button } from '../../../base/controls/button.tsx';
import { NumberBox } from '../../../base/controls/number-field.tsx';
import { NameField } from '../rename-field.tsx';
import { PixelPicture } from '../pixel-picture.tsx';
import { addFrame, deleteFrame, resizeFrames, type OpenSprite } from './frame-and-animation-edits.ts';

const CARD_WIDTH = 62;
const LARGEST_SIDE = 512;

export function FrameStrip(props: { open: OpenSprite; frame: string; onPick: (frame: string) => void }): ReactNode {
  const { open, frame, onPick } = props;
  const { game, id, sprite } = open;
  const names = Object.keys(sprite.frames);
  const at = names.indexOf(frame);
  const strip = useRef<HTMLDivElement>(null);
  const cards = useVirtualizer({
    horizontal: true,
    count: names.length,
    getScrollElement: () => strip.current,
    estimateSize: () => CARD_WIDTH,
    overscan: 4,
  });
  useEffect(() => cards.scrollToIndex(at), [cards, at]);
  const { width = 1, height = 1 } = framePicture(game, id, frame) ?? {};
  const side = { min: 1, max: LARGEST_SIDE, whole: true, unit: 'px', patient: true };
  return (
    <section className="sprite-section" aria-label="Frames">
      <header>
        <h2 className="caption">Frames</h2>
        <Button label="New frame" icon={Plus} keys="N" onClick={() => onPick(addFrame(open, frame, false))} />
        <Button label="Duplicate frame" icon={Copy} keys="Ctrl+D" onClick={() => onPick(addFrame(open, frame, true))} />
        <Button
          label="Delete frame"
          icon={Trash2}
          onClick={() => {
            if (deleteFrame(open, frame)) onPick(names[at - 1] ?? names[1]);
          }}
        />
        <NameField label="Frame name" file={open.file} path={['frames', frame]} onRenamed={onPick} />
        <span className="grow" />
        {Array.isArray(sprite.frames[frame]) ? (
          <>
            <NumberBox
              label="Frame width"
              value={width}
              {...side}
              onChange={(to) => resizeFrames(open, [width, height], [to, height])}
            />
            <span className="muted">×</span>
            <NumberBox
              label="Frame height"
              value={height}
              {...side}
              onChange={(to) => resizeFrames(open, [width, height], [width, to])}
            />
          </>
        ) : (
          <span className="muted">
            {width} × {height} px
          </span>
        )}
      </header>
      <div ref={strip} className="frame-strip">
        <div style={{ width: cards.getTotalSize() }}>
          {cards.getVirtualItems().map(({ index, start }) => (
            <button
              key={names[index]}
              className="frame-card"
              style={{ left: start }}
              title={names[index]}
              aria-pressed={index === at}
              onClick={() => onPick(names[index])}
            >
              <PixelPicture picture={framePicture(game, id, names[index])} />
              <span className="clipped">{names[index]}</span>
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
