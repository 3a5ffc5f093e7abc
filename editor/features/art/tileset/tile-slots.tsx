import { Plus } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { readValue } from '../../../../engine/content/edit-json-text.ts';
import { own } from '../../../../engine/content/json-paths.ts';
import type { Game } from '../../../../engine/game/game.ts';
import { ownEntry, framePicture } from '../../../../engine/picture/sprite-frame-pictures.ts';
import type { Tileset } from '../../../../schemas/tileset.ts';
import { Button } from '../../../base/controls/button.tsx';
import { editor } from '../../../base/store/editor-instance.ts';
import { PixelPicture } from '../pixel-picture.tsx';
import { EDGES, SHAPES, tilesOf, type TileShape } from './paintable-template.ts';

const ROLES = {
  tiles: 'Middle',
  alone: 'Alone',
  across: 'Across',
  upright: 'Upright',
  corners: 'Crossing',
  scatter: 'Scattered',
  crown: 'On top',
};
type Role = keyof typeof ROLES;

/** An imported map may have thousands of tiles. The form can name any of them. */
const MOST_OFFERED = 400;

interface TileSlotsProps {
  game: Game;
  file: string;
  tileset: Tileset;
  character: string;
}

function ShapeIcon({ shape }: { shape: TileShape }): ReactNode {
  const cells = Array.from(SHAPES[shape].join(''));
  return (
    <svg width={12} height={12} viewBox="0 0 3 3" fill="currentColor" aria-hidden>
      <path d={cells.map((cell, at) => (cell === 'x' ? `M${at % 3} ${Math.floor(at / 3)}h1v1h-1z` : '')).join('')} />
    </svg>
  );
}

/** The tiles that a terrain is drawn with, by the part that each plays. */
export function TileSlots({ game, file, tileset, character }: TileSlotsProps): ReactNode {
  const terrain = tileset.legend[character];
  const spriteId = terrain.sprite ?? tileset.sprite ?? '';
  const sprite = game.sprites.get(spriteId);
  if (!sprite)
    return (
      <p className="muted padded">
        It is drawn in flat colour. For tiles, paint over the template and load it, or pick a sprite in the Form tab.
      </p>
    );
  const picture = (tile: string): ReactNode => (
    <PixelPicture picture={framePicture(game, spriteId, ownEntry(sprite.animations, tile)?.frames[0] ?? tile)} />
  );

  function keep(role: Role, tiles: string[]): void {
    const set = (path: string[], value: unknown): void =>
      editor.set(`Change the tiles of ${character}`, file, [[['legend', character, ...path], value]]);
    const inherits = own(readValue(editor.store.getState().texts.get(file) ?? ''), 'extends') !== undefined;
    if (!EDGES.some((edge) => edge === role)) set([role], tiles);
    else if (tiles.length === 0) set(['edges'], inherits ? null : undefined);
    else if (terrain.edges) set(['edges', role], tiles);
    else set(['edges'], Object.fromEntries(EDGES.map((edge) => [edge, tiles])));
  }

  return (
    <div className="tile-slots">
      {(Object.keys(ROLES) as Role[]).map((role) => {
        const tiles = tilesOf(terrain, role);
        const isLastEdge = tiles.length === 1 && EDGES.some((edge) => edge === role);
        return (
          <div key={role} role="group" aria-label={ROLES[role]}>
            <span className="muted">
              {role !== 'scatter' && role !== 'crown' && <ShapeIcon shape={role} />}
              {ROLES[role]}
            </span>
            <div>
              {tiles.map((tile, index) => (
                <Button
                  key={index}
                  label={isLastEdge ? `Remove ${tile}, and with it all edges` : `Remove ${tile}`}
                  onClick={() => keep(role, tiles.toSpliced(index, 1))}
                >
                  {picture(tile)}
                </Button>
              ))}
              <Popover.Root>
                <Popover.Trigger className="button icon-only" aria-label="Add a tile" title="Add a tile">
                  <Plus size={15} />
                </Popover.Trigger>
                <Popover.Portal>
                  <Popover.Content className="tile-choices" aria-label="Tiles" collisionPadding={8}>
                    {[...new Set([...Object.keys(sprite.animations), ...Object.keys(sprite.frames)])]
                      .slice(0, MOST_OFFERED)
                      .map((tile) => (
                        <Popover.Close
                          key={tile}
                          className="frame-card"
                          title={tile}
                          onClick={() => keep(role, [...tiles, tile])}
                        >
                          {picture(tile)}
                          <span className="clipped">{tile}</span>
                        </Popover.Close>
                      ))}
                  </Popover.Content>
                </Popover.Portal>
              </Popover.Root>
            </div>
          </div>
        );
      })}
    </div>
  );
}
