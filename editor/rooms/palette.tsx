import { memo, useEffect, useState, type ReactNode } from 'react';
import { tilesetIdOf, type Game } from '../../engine/game/game.ts';
import { blankPicture, draw, fill, parseColour, type Picture } from '../../engine/picture/picture.ts';
import { placementPicture } from '../../engine/picture/room.ts';
import { terrainPicture } from '../../engine/picture/terrain.ts';
import { ITEM_KINDS } from '../../schemas/kinds.ts';
import { Button } from '../controls/button.tsx';
import { PictureBox } from '../controls/thumbnail.tsx';
import { wordsOf } from '../store/definitions.ts';
import { editor, useEditor } from '../store/editor.ts';
import { settingOf } from './open-room.ts';
import { OPEN, whatName, type Brush, type What } from './sketch.ts';
import { TOOLS } from './tools/tools.ts';

const PLAIN_NAMES = { open: 'Floor', solid: 'Wall', pit: 'Pit', platform: 'Platform', falseWall: 'False wall' };

const SHELVES: Record<string, (game: Game) => What[]> = {
  Enemies: ({ content }) => [{ any: 'enemy' }, ...sortedIds(content.enemies).map((is) => ({ is }))],
  Props: ({ content }) => sortedIds(content.props).map((is) => ({ is })),
  Items: ({ content }) => ITEM_KINDS.flatMap((kind) => sortedIds(content[kind]).map((item) => ({ item }))),
  Loot: ({ content }) => sortedIds(content.loot).map((loot) => ({ loot })),
};

function sortedIds(definitions: object): string[] {
  return Object.keys(definitions).sort((a, b) => a.localeCompare(b));
}

function brushPicture(game: Game, roomId: string, brush: Brush): Picture {
  if ('thing' in brush) return placementPicture(game, brush.thing).picture;
  const rows = [OPEN, brush.terrain, OPEN].map((middle) => OPEN + middle + OPEN);
  const { tileset } = settingOf(game, roomId);
  const tile = terrainPicture(game, tileset, rows, { column: 1, row: 1, width: 1, height: 1 });
  const picture = blankPicture(tile.width, tile.height);
  fill(picture, { x: 0, y: 0, width: tile.width, height: tile.height }, parseColour(tileset.background));
  draw(picture, tile, 0, 0);
  return picture;
}

export function Palette({ id }: { id: string }): ReactNode {
  const game = useEditor((state) => state.game)!;
  const brush = useEditor((state) => state.brush);
  const [shelf, setShelf] = useState('Enemies');
  const { room, tileset } = settingOf(game, id);
  const terrainName = (terrain: string): string => {
    const { name, is } = tileset.legend[terrain];
    return wordsOf(game, name) ?? (terrain === OPEN && game.side ? 'Air' : PLAIN_NAMES[is]);
  };
  // A brush brought from another room may hold terrain that means nothing here.
  const foreign = 'terrain' in brush && !Object.hasOwn(tileset.legend, brush.terrain);
  useEffect(() => {
    if (foreign) editor.store.setState({ brush: { terrain: '#' } });
  }, [foreign]);
  const held = 'thing' in brush ? whatName(brush.thing) : !foreign && terrainName(brush.terrain);
  return (
    <div className="palette">
      <section aria-label="Terrain">
        <h2 className="caption">Terrain</h2>
        <div className="swatches">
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
        <div className="shelves">
          {Object.keys(SHELVES).map((name) => (
            <button key={name} className="caption" aria-pressed={name === shelf} onClick={() => setShelf(name)}>
              {name}
            </button>
          ))}
          <span className="muted clipped grow">{held}</span>
        </div>
        <div className="swatches">
          {SHELVES[shelf](game).map((thing) => (
            <Swatch
              key={JSON.stringify(thing)}
              roomId={id}
              label={whatName(thing)}
              brushJson={JSON.stringify({ thing })}
              source={(game.actors.get(thing.is ?? '') ?? game.effects.get(thing.item ?? ''))?.sprite}
              named={thing.loot !== undefined}
            />
          ))}
        </div>
      </section>
    </div>
  );
}

interface SwatchProps {
  roomId: string;
  label: string;
  /** As text, so that an edit elsewhere leaves the swatch alone. */
  brushJson: string;
  source: string | undefined;
  named?: boolean;
}

const Swatch = memo(function Swatch({ roomId, label, brushJson, source, named }: SwatchProps): ReactNode {
  const held = useEditor((state) => JSON.stringify(state.brush) === brushJson);
  const brush = JSON.parse(brushJson) as Brush;
  function take(): void {
    const { tool } = editor.store.getState();
    editor.store.setState({ brush, tool: 'terrain' in brush && TOOLS[tool].paints ? tool : 'brush' });
  }
  const size = 'terrain' in brush ? 32 : 36;
  return (
    <Button label={label} pressed={held} look={named ? 'outline' : 'quiet'} onClick={take}>
      <PictureBox draw={(game) => brushPicture(game, roomId, brush)} source={source} width={size} height={size} />
    </Button>
  );
});
