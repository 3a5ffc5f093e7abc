import '../art.css';
import './sprite.css';
import { ImagePlus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../base/controls/button.tsx';
import { EmptyState } from '../../../base/controls/empty-state.tsx';
import { chooseFiles, DropArea } from '../../../base/controls/upload-and-download.tsx';
import type { DocumentProps } from '../../../base/store/editor-state.ts';
import { useEditor } from '../../../base/store/editor-instance.ts';
import { readPng, type Png } from '../add-asset.ts';
import { CannotShow, useWhyOutdated } from '../cannot-show-notice.tsx';
import { paletteOf } from './sprite-palette.ts';
import { addFrame } from './frame-and-animation-edits.ts';
import { PixelEditor } from './pixel-editor.tsx';
import { Slicer } from './sprite-sheet-slicer.tsx';
import { Swatches } from './palette-swatches.tsx';

export default function SpriteView({ kind, id, file }: DocumentProps): ReactNode {
  const game = useEditor((state) => state.game);
  const outdated = useWhyOutdated(file);
  const [sheet, setSheet] = useState<Png>();
  const [colour, setColour] = useState<string>();
  const sprite = game?.sprites.get(id);
  if (!game || !sprite || outdated) return <CannotShow kind={kind} id={id} />;
  if (sheet) return <Slicer sheet={sheet} into={id} onDone={() => setSheet(undefined)} />;

  const open = { game, id, file, sprite };
  const palette = paletteOf(sprite);
  const take = ([png]: File[]): void => void readPng(png).then(setSheet);
  const slice = (
    <Button
      label="Slice a PNG"
      tip="Cut frames from a sprite sheet. You can drop one here too"
      look="outline"
      icon={ImagePlus}
      onClick={() => chooseFiles('.png', take)}
    />
  );
  return (
    <DropArea takes={/\.png$/i} onDrop={take}>
      {Object.keys(sprite.frames).length > 0 ? (
        <PixelEditor open={open}>{slice}</PixelEditor>
      ) : (
        <div className="sprite-workspace">
          <Swatches
            open={open}
            colour={colour !== undefined && Object.hasOwn(palette, colour) ? colour : Object.keys(palette)[0]}
            onPick={setColour}
          />
          <EmptyState
            title="This sprite has no frames"
            action={
              <div className="art-actions">
                <Button label="New frame" look="primary" icon={Plus} onClick={() => addFrame(open, undefined, false)} />
                {slice}
              </div>
            }
          >
            Draw one, or drop a PNG sprite sheet here. Other sprites can extend this one to share its colours.
          </EmptyState>
        </div>
      )}
    </DropArea>
  );
}
