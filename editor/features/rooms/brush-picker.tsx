import { Plus } from 'lucide-react';
import { memo, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { tilesetIdOf, type Game } from '../../../engine/game/game.ts';
import { blankPicture, draw, fill, parseColour, type Picture } from '../../../engine/picture/pixel-buffer.ts';
import { placementPicture } from '../../../engine/picture/draw-room.ts';
import { ownEntry, framePicture } from '../../../engine/picture/sprite-frame-pictures.ts';
import { terrainPicture } from '../../../engine/picture/draw-terrain-and-layers.ts';
import { ITEM_KINDS, type Kind } from '../../../schemas/kinds.ts';
import { Button } from '../../base/controls/button.tsx';
import { PictureBox } from '../../base/controls/thumbnail.tsx';
import { openGallery } from '../../base/navigation/open-gallery.ts';
import { wordsOf } from '../../base/store/definition-ids-and-names.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { tintOf } from './canvas/scene-type-and-colours.ts';
import { LayerList } from './layer-list.tsx';
import { takeBrush, layerTiles } from './layer-commands.ts';
import { loadedRoomAndTileset } from './edit-current-room.ts';
import { useToolState, WALL_BRUSH } from './tool-state.ts';
import { sortedOnce } from './filter-room-list.ts';
import { writtenRoom } from './editable-room-json.ts';
import { OPEN_CELL, whatName, type Brush, type WrittenLayer, type ThingReference } from './editable-room.ts';
import { VirtualGrid } from '../../base/controls/virtual-grid.tsx';

const PLAIN_NAMES = {
  open: 'Floor',
  solid: 'Wall',
  pit: 'Pit',
  platform: 'Platform',
  falseWall: 'False wall',
  ladder: 'Ladder',
};

const THING_TABS: Record<string, (game: Game) => ThingReference[]> = {
  Enemies: ({ content }) => [{ any: 'enemy' }, ...sortedIds(content.enemies).map((is) => ({ is }))],
  Props: ({ content }) => sortedIds(content.props).map((is) => ({ is })),
  Items: ({ content }) => ITEM_KINDS.flatMap((kind) => sortedIds(content[kind]).map((item) => ({ item }))),
  Loot: ({ content }) => sortedIds(content.loot).map((loot) => ({ loot })),
};

/** What the gallery opens on from each tab, and how a room names such a thing. */
const GALLERY_KINDS: Record<string, [Kind, keyof ThingReference]> = {
  Enemies: ['enemies', 'is'],
  Props: ['props', 'is'],
  Items: ['relics', 'item'],
  Loot: ['loot', 'loot'],
};

/** What is added goes in the brush, and the room stays open. */
function addThing(tab: string): void {
  const [kind, key] = GALLERY_KINDS[tab];
  openGallery({ kind, onAdded: (id) => takeBrush({ thing: { [key]: id } }) });
}

function sortedIds(definitions: object): string[] {
  return sortedOnce(Object.keys(definitions));
}

function brushPicture(game: Game, roomId: string, brush: Brush, sprite: string = ''): Picture | undefined {
  if ('thing' in brush) return placementPicture(game, brush.thing).picture;
  if ('tile' in brush) {
    const animation = ownEntry(game.sprites.get(sprite)?.animations ?? {}, brush.tile);
    return framePicture(game, sprite, animation?.frames[0] ?? brush.tile);
  }
  const rows = [OPEN_CELL, brush.terrain, OPEN_CELL].map((middle) => OPEN_CELL + middle + OPEN_CELL);
  const { tileset } = loadedRoomAndTileset(game, roomId);
  const tile = terrainPicture(game, tileset, rows, { column: 1, row: 1, width: 1, height: 1 });
  const picture = blankPicture(tile.width, tile.height);
  const backdrop = (tileset.unseen && tintOf(tileset.legend[brush.terrain])) || tileset.background;
  fill(picture, { x: 0, y: 0, width: tile.width, height: tile.height }, parseColour(backdrop));
  draw(picture, tile, 0, 0);
  return picture;
}

export function BrushPicker({ id, file }: { id: string; file: string }): ReactNode {
  const game = useEditor((state) => state.game)!;
  const editable = useEditor((state) => writtenRoom(state, file));
  const brush = useToolState((state) => state.brush);
  const [tab, setTab] = useState('Enemies');
  const things = useMemo(() => THING_TABS[tab](game), [tab, game]);
  const { room, tileset } = loadedRoomAndTileset(game, id);
  const terrainName = (terrain: string): string => {
    const { name, is } = tileset.legend[terrain];
    return wordsOf(game, name) ?? (terrain === OPEN_CELL && game.side ? 'Air' : PLAIN_NAMES[is]);
  };
  // A brush brought from another room may hold terrain, or a layer, that means nothing here.
  const layer = 'tile' in brush ? editable?.layers[brush.layer] : undefined;
  const foreign = 'terrain' in brush ? !Object.hasOwn(tileset.legend, brush.terrain) : 'tile' in brush && !layer;
  useEffect(() => {
    if (foreign) useToolState.setState({ brush: WALL_BRUSH });
  }, [foreign]);
  const terrains = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Added terrain is last in the list, which may be out of sight.
    if ('terrain' in brush)
      terrains.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }, [brush]);
  if (!editable) return null;
  const held = 'thing' in brush ? whatName(brush.thing) : 'terrain' in brush && !foreign && terrainName(brush.terrain);
  return (
    <div className="palette">
      <LayerList file={file} editable={editable} thing={things[0] ?? { any: 'enemy' }} />
      {'tile' in brush && layer ? (
        <Tiles {...{ game, id, layer }} index={brush.layer} held={brush.tile} />
      ) : (
        <>
          <section aria-label="Terrain" className="terrains">
            <div className="palette-tabs">
              <h2 className="caption">Terrain</h2>
              <Button label="Add terrain" icon={Plus} onClick={() => openGallery({ kind: 'tilesets' })} />
            </div>
            <div ref={terrains} className="swatches">
              {Object.entries(tileset.legend).map(([terrain, { is }]) => (
                <div key={terrain} className={is === 'falseWall' ? 'false-wall' : undefined}>
                  <Swatch
                    roomId={id}
                    label={terrainName(terrain)}
                    brushJson={JSON.stringify({ terrain })}
                    source={tilesetIdOf(game, room)}
                  />
                </div>
              ))}
            </div>
          </section>
          <section aria-label="Things" className="grow">
            <div className="palette-tabs">
              {Object.keys(THING_TABS).map((name) => (
                <button key={name} className="caption" aria-pressed={name === tab} onClick={() => setTab(name)}>
                  {name}
                </button>
              ))}
              <Button label="Add from the gallery" icon={Plus} onClick={() => addThing(tab)} />
              <span className="muted clipped grow">{held}</span>
            </div>
            <VirtualGrid
              key={tab}
              className="swatches"
              groups={[{ items: things }]}
              cell={[tab === 'Loot' ? 140 : 39, 40]}
            >
              {(thing) => (
                <Swatch
                  key={JSON.stringify(thing)}
                  roomId={id}
                  label={whatName(thing)}
                  brushJson={JSON.stringify({ thing })}
                  source={(game.actors.get(thing.is ?? '') ?? game.effects.get(thing.item ?? ''))?.sprite}
                  named={thing.loot !== undefined}
                />
              )}
            </VirtualGrid>
          </section>
        </>
      )}
    </div>
  );
}

function Tiles(props: { game: Game; id: string; layer: WrittenLayer; index: number; held: string }): ReactNode {
  const { game, id, layer, index, held } = props;
  const { tileset } = loadedRoomAndTileset(game, id);
  const tiles = layerTiles(game, tileset, layer);
  const tile = tiles.includes(held) ? held : (tiles[0] ?? '');
  useEffect(() => {
    if (tile !== held) useToolState.setState({ brush: { layer: index, tile } });
  }, [tile, held, index]);
  return (
    <section aria-label="Tiles" className="grow">
      <div className="palette-tabs">
        <h2 className="caption">Tiles</h2>
        <span className="muted clipped grow">{held}</span>
      </div>
      {tiles.length === 0 && (
        <p className="muted">Choose this layer's sprite in the inspector. Its frames are the tiles.</p>
      )}
      <VirtualGrid className="swatches" groups={[{ items: tiles }]} cell={[39, 40]}>
        {(name) => (
          <Swatch
            key={name}
            roomId={id}
            label={name}
            brushJson={JSON.stringify({ layer: index, tile: name })}
            source={layer.sprite ?? tileset.sprite}
          />
        )}
      </VirtualGrid>
    </section>
  );
}

interface SwatchProps {
  roomId: string;
  label: string;
  /** As text, so that an edit elsewhere leaves the swatch alone. */
  brushJson: string;
  /** The sprite or tileset that it is drawn from. */
  source: string | undefined;
  named?: boolean;
}

const Swatch = memo(function Swatch({ roomId, label, brushJson, source, named }: SwatchProps): ReactNode {
  const held = useToolState((state) => JSON.stringify(state.brush) === brushJson);
  const brush = JSON.parse(brushJson) as Brush;
  const size = 'thing' in brush ? 36 : 32;
  return (
    <Button label={label} pressed={held} look={named ? 'outline' : 'quiet'} onClick={() => takeBrush(brush)}>
      <PictureBox
        draw={(game) => brushPicture(game, roomId, brush, source)}
        source={source}
        width={size}
        height={size}
      />
    </Button>
  );
});
