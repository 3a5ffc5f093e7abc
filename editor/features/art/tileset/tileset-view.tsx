import '../art.css';
import './tileset.css';
import { Download, Pencil, Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { terrainPicture } from '../../../../engine/picture/draw-terrain-and-layers.ts';
import { Button } from '../../../base/controls/button.tsx';
import { chooseFiles, DropArea } from '../../../base/controls/upload-and-download.tsx';
import { PictureBox } from '../../../base/controls/thumbnail.tsx';
import { Form } from '../../forms/schema-form.tsx';
import type { DocumentProps } from '../../../base/store/editor-state.ts';
import { go, hrefOf } from '../../../base/navigation/page-address.ts';
import { wordsOf } from '../../../base/store/definition-ids-and-names.ts';
import { editor, useEditor } from '../../../base/store/editor-instance.ts';
import { freeCharacter } from '../sprite/sprite-palette.ts';
import { CannotShow, useWhyOutdated } from '../cannot-show-notice.tsx';
import { useChoice } from '../use-selected-entry.ts';
import { downloadTemplate, loadTemplate } from './download-and-load-template.ts';
import { SampleRoom } from './sample-room.tsx';
import { TileSlots } from './tile-slots.tsx';

const NO_TERRAIN = {};
const SHOWN_AS_TILES = ['tiles', 'edges', 'scatter', 'crown'];

export default function TilesetView({ kind, id, file }: DocumentProps): ReactNode {
  const game = useEditor((state) => state.game);
  const outdated = useWhyOutdated(file);
  const tileset = game?.tilesets.get(id);
  const [character = '#', choose] = useChoice('terrain', tileset?.legend ?? NO_TERRAIN, '#');
  if (!game || !tileset) return <CannotShow kind={kind} id={id} />;
  const { legend, sprite } = tileset;
  const take = ([png]: File[]): void => void loadTemplate(id, png);

  function add(): void {
    const added = freeCharacter(legend);
    editor.set('New terrain', file, [[['legend', added], { name: 'New terrain', is: 'solid', colour: '#8a7fb0' }]]);
    choose(added);
  }

  return (
    <DropArea takes={/\.png$/i} onDrop={take}>
      <div className="bar tight art-tools" role="toolbar" aria-label="Tools">
        <Button label="New terrain" look="outline" icon={Plus} disabled={outdated !== undefined} onClick={add} />
        {sprite !== undefined && (
          <Button
            label="Draw the tiles"
            look="outline"
            icon={Pencil}
            onClick={() => go(hrefOf({ kind: 'sprites', id: sprite }))}
          />
        )}
        <span className="grow" />
        <Button
          label="Template"
          tip="Download a PNG of every tile, to paint over in any program"
          look="outline"
          icon={Download}
          onClick={() => downloadTemplate(id)}
        />
        <Button
          label="Load painted"
          tip="Take the tiles of a painted template. You can drop it here too"
          look="outline"
          icon={Upload}
          onClick={() => chooseFiles('.png', take)}
        />
      </div>
      <SampleRoom game={game} tileset={tileset} character={character} />
      <div className="tileset-workspace">
        <div className="tileset-legend" role="group" aria-label="Legend">
          {Object.entries(legend).map(([key, { name, is }]) => (
            <button key={key} aria-pressed={key === character} onClick={() => choose(key)}>
              <PictureBox
                draw={(now) =>
                  terrainPicture(now, { ...tileset, unseen: false }, ['...', `.${key}.`, '...'], {
                    column: 1,
                    row: 1,
                    width: 1,
                    height: 1,
                  })
                }
                source={tileset}
                width={24}
                height={24}
              />
              <span className="clipped grow">{wordsOf(game, name) ?? is}</span>
              <kbd>{key}</kbd>
            </button>
          ))}
        </div>
        <div className="scrolls">
          {outdated ? (
            <p className="error padded">{outdated}</p>
          ) : (
            <TileSlots {...{ game, file, tileset, character }} />
          )}
          <Form file={file} path={['legend', character]} omit={SHOWN_AS_TILES} />
        </div>
      </div>
    </DropArea>
  );
}
