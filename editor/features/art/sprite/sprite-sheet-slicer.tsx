import './sprite.css';
import { useMemo, useState, type ReactNode } from 'react';
import { readValue, setValue } from '../../../../engine/content/edit-json-text.ts';
import { formatText } from '../../../../engine/content/format-json-text.ts';
import { isObject } from '../../../../engine/content/json-paths.ts';
import { counted } from '../../../../engine/game/plural.ts';
import { Button } from '../../../base/controls/button.tsx';
import { NumberBox } from '../../../base/controls/number-field.tsx';
import { useKeys } from '../../../base/controls/use-shortcuts.ts';
import { go, hrefOf } from '../../../base/navigation/page-address.ts';
import type { FieldChange } from '../../../base/store/create-editor.ts';
import { fileOf, freeId } from '../../../base/store/definition-ids-and-names.ts';
import { editor, useEditor } from '../../../base/store/editor-instance.ts';
import type { Subject } from '../../../base/store/editor-state.ts';
import { placeAsset, stemOf, type Png } from '../add-asset.ts';
import { PixelPicture } from '../pixel-picture.tsx';
import { USUAL_ANIMATIONS } from './default-names.ts';
import { guessGrid, slicesOf, type SliceGrid, type Slice } from './find-sprite-sheet-frames.ts';

const MOST_FRAMES = 4096;
const FIELDS = { width: 'Frame width', height: 'Frame height', margin: 'Margin', spacing: 'Spacing' };

/** Frames take the names of those that they replace, in order, so that animations and tilesets still find them. */
function keepSlices(sheet: Png, rows: Slice[][], into: string | undefined, animated: boolean, wearer?: Subject): void {
  const { texts, game } = editor.store.getState();
  const subject = { kind: 'sprites', id: into ?? freeId(texts, 'sprites', stemOf(sheet.name)) } as const;
  const before = texts.get(fileOf(subject)) ?? formatText('{}');
  if (!isObject(readValue(before))) return editor.notify(`${fileOf(subject)} is not valid JSON. Fix it first.`);
  const worn = wearer && texts.get(fileOf(wearer));
  if (wearer && !isObject(readValue(worn ?? '')))
    return editor.notify(`${fileOf(wearer)} is not valid JSON. Fix it first.`);
  const had = game?.sprites.get(subject.id);
  const old = Object.entries(had?.frames ?? {});
  const stranded = old.slice(rows.flat().length).find(([, frame]) => !Array.isArray(frame));
  if (stranded)
    return editor.notify(
      `This gives too few frames: ${stranded[0]} would be left on the old picture. Delete it first.`,
    );

  const taken = new Set(old.map(([name]) => name));
  const frames = new Map<string, unknown>(old);
  const animations: FieldChange[] = [];
  let count = 0;
  for (const [row, slices] of rows.entries()) {
    const animation = USUAL_ANIMATIONS[row] ?? `row${row + 1}-`;
    const names = slices.map((slice, column) => {
      let name = old[count++]?.[0];
      for (let number = animated ? column + 1 : count; name === undefined; number++) {
        const tried = `${animated ? animation : 'frame'}${number}`;
        if (!taken.has(tried)) taken.add((name = tried));
      }
      frames.set(name, slice);
      return name;
    });
    if (animated) animations.push([['animations', animation.replace(/-$/, '')], { frames: names }]);
  }
  const image = placeAsset('sprites', sheet);
  const fields: FieldChange[] = [[['image'], image.name], [['frames'], Object.fromEntries(frames)], ...animations];
  const text = fields.reduce((soFar, [path, value]) => setValue(soFar, path, value), before);
  editor.edit(
    `Slice ${sheet.name}`,
    new Map([
      [image.path, image.text],
      [fileOf(subject), text],
      ...(wearer && worn ? [[fileOf(wearer), setValue(worn, ['sprite'], subject.id)] as const] : []),
    ]),
  );
  if (!wearer) go(hrefOf(subject));
}

/** Cuts a sprite sheet into the frames of a sprite, or of a new one. Nothing changes until it is told to. */
export function Slicer({
  sheet,
  into,
  wearer,
  onDone,
}: {
  sheet: Png;
  into?: string;
  /** A definition that is to have the new sprite as its picture. */
  wearer?: Subject;
  onDone: () => void;
}): ReactNode {
  const { picture } = sheet;
  const replaced = useEditor(({ game }) => Object.keys(game?.sprites.get(into ?? '')?.frames ?? {}).length);
  const [grid, setGrid] = useState(() => guessGrid(picture, editor.store.getState().game?.settings.tileSize ?? 16));
  const [animated, setAnimated] = useState(replaced === 0);
  const tooFine = (picture.width / grid.width) * (picture.height / grid.height) > MOST_FRAMES;
  const rows = useMemo(() => (tooFine ? [] : slicesOf(picture, grid)), [picture, grid, tooFine]);
  const count = rows.flat().length;
  const frames = counted(count, 'frame');
  const scale = Math.max(1, Math.min(8, Math.floor(540 / picture.width)));
  useKeys({ Escape: onDone });
  return (
    <section className="stack grow" aria-label="Slice a sheet">
      <div className="slicer-fields">
        {(Object.keys(FIELDS) as (keyof SliceGrid)[]).map((key) => (
          <label key={key}>
            <span className="muted">{FIELDS[key]}</span>
            <NumberBox
              label={FIELDS[key]}
              value={grid[key]}
              unit="px"
              whole
              min={key === 'width' || key === 'height' ? 1 : 0}
              onChange={(value) => setGrid((before) => ({ ...before, [key]: value }))}
            />
          </label>
        ))}
        <label className="check">
          <input type="checkbox" checked={animated} onChange={({ target }) => setAnimated(target.checked)} />
          Each row is an animation
        </label>
      </div>
      <div className="sprite-stage" tabIndex={0} role="img" aria-label={`${sheet.name}, cut into ${frames}`}>
        <div className="chequered" style={{ width: picture.width * scale, height: picture.height * scale }}>
          <PixelPicture picture={picture} />
          <svg className="slicer-grid" viewBox={`0 0 ${picture.width} ${picture.height}`}>
            <path
              d={rows
                .flat()
                .map(({ at, size }) => `M${at.join(' ')}h${size[0]}v${size[1]}h${-size[0]}z`)
                .join('')}
            />
          </svg>
        </div>
      </div>
      <footer className="bar art-footer">
        <span className="muted clipped grow" role="status">
          {tooFine
            ? `That is past the limit of ${MOST_FRAMES} frames.`
            : count === 0
              ? 'No frame of this size has anything in it.'
              : `${sheet.name} gives ${frames}.${replaced > 0 ? ` They replace those of ${into}, in order.` : ''}${wearer ? ` It becomes the picture of ${wearer.id}.` : ''}`}
        </span>
        <Button label="Cancel" look="outline" keys="Esc" onClick={onDone} />
        <Button
          label="Slice"
          look="primary"
          disabled={count === 0}
          onClick={() => {
            keepSlices(sheet, rows, into, animated, wearer);
            onDone();
          }}
        />
      </footer>
    </section>
  );
}
