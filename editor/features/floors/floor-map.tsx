import { useRef, type ButtonHTMLAttributes, type CSSProperties, type ReactNode, type Ref } from 'react';
import { tilesetIdOf, type Game } from '../../../engine/game/game.ts';
import type { Picture } from '../../../engine/picture/pixel-buffer.ts';
import { roomPicture } from '../../../engine/picture/draw-room.ts';
import { buildTerrain, OUTWARD, sizeOfRoom, squaresOf, type RoomPlan } from '../../../engine/sim/index.ts';
import { PictureBox, Thumbnail } from '../../base/controls/thumbnail.tsx';
import { playFrom } from '../preview/play-room-or-playtest.ts';
import type { MenuItem } from '../../base/controls/context-menu.tsx';
import { useSize } from '../../base/controls/use-size.ts';
import { go, hrefOf } from '../../base/navigation/page-address.ts';
import { useRoomKeys } from './match-rooms-across-edits.ts';
import { mapExtent, roleColour } from './layouts-by-seed.ts';

/** In pixels. */
const [SPACING, PADDING, NARROWEST, WIDEST] = [12, 12, 76, 420];
/** The least and the most pixels to a cell, on a floor that has a `gridSize`. */
const [SMALLEST_CELL, LARGEST_CELL] = [1.5, 12];
/** A room with more cells shows only the part around its start. */
const MOST_CELLS = 1500;
const MOST_CELLS_ON_A_GRID = 12_000;

/** The box of a square of the grid, or of a room that is put there, in pixels of the map. Fractions give what lies between rooms. */
export type BoxOf = (
  x: number,
  y: number,
  room?: string,
) => { left: number; top: number; width: number; height: number };

/** A room as it is played: in its floor's tileset, with its doors cut, and perhaps mirrored. */
function playedPicture(game: Game, floor: string, plan: RoomPlan): Picture | undefined {
  const room = game.rooms.get(plan.template);
  if (!room) return undefined;
  const { rows, width } = buildTerrain(game, room, floor, { ...plan, locked: false });
  const played = { ...room, tileset: tilesetIdOf(game, room, floor), terrain: rows };
  if (!plan.mirrored) return roomPicture(game, played);
  const flipped = (row: string): string => Array.from(row.padEnd(width, '.')).reverse().join('');
  return roomPicture(game, {
    ...played,
    layers: room.layers.map((layer) => ({ ...layer, tiles: layer.tiles.map(flipped) })),
    things: room.things.map((thing) => ({ ...thing, at: [width - 1 - thing.at[0], thing.at[1]] })),
  });
}

export function visitItems(floor: string, { template }: RoomPlan): MenuItem[] {
  return [
    { label: `Edit ${template}`, run: () => go(hrefOf({ kind: 'rooms', id: template })) },
    { label: 'Play from here', run: () => playFrom({ room: template, floor }) },
  ];
}

interface FloorMapProps {
  game: Game;
  floor: string;
  rooms: readonly RoomPlan[];
  /** How many empty places to leave round the rooms. */
  margin?: number;
  /** The element that boxes are measured from. */
  ref?: Ref<HTMLDivElement>;
  roomProps: (index: number) => ButtonHTMLAttributes<HTMLButtonElement>;
  /** A few words of warning about a room. */
  warning?: (index: number) => string | undefined;
  children?: (boxOf: BoxOf) => ReactNode;
}

/** A floor's rooms on their grid, as large as fits. */
export function FloorMap({ game, floor, rooms, margin, ref, roomProps, warning, children }: FloorMapProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const keys = useRoomKeys(rooms);
  const [across, down] = useSize(frame);
  const { left, top, columns, rows } = mapExtent(rooms, margin, ({ template }) => squaresOf(game, floor, template));
  const grid = game.floors.get(floor)?.generate ? undefined : game.floors.get(floor)?.gridSize;
  const gap = grid ? 0 : SPACING;
  const shapes = rooms
    .map(({ template }) => game.rooms.get(template)?.terrain ?? ['.'])
    .map((terrain) => terrain[0].length / terrain.length);
  const shape = grid
    ? grid[0] / grid[1]
    : Math.max(1, Math.min(1.7, shapes.toSorted((a, b) => a - b)[shapes.length >> 1]));
  const fit = Math.min((across - 2 * PADDING) / columns - gap, ((down - 2 * PADDING) / rows - gap) * shape);
  const [least, most] = grid ? [grid[0] * SMALLEST_CELL, grid[0] * LARGEST_CELL] : [NARROWEST, WIDEST];
  const width = grid ? Math.max(least, Math.min(most, fit)) : Math.floor(Math.max(least, Math.min(most, fit)));
  const height = grid ? width / shape : Math.floor(width / shape);
  const boxOf: BoxOf = (x, y, room) => {
    const cells = grid && room !== undefined ? sizeOfRoom(game, room) : undefined;
    return {
      left: (x - left) * (width + gap) + gap / 2,
      top: (y - top) * (height + gap) + gap / 2,
      width: grid && cells ? (width * cells[0]) / grid[0] : width,
      height: grid && cells ? (height * cells[1]) / grid[1] : height,
    };
  };
  return (
    <div ref={frame} className="floor-frame">
      <div
        ref={ref}
        className="floor-map"
        role="group"
        aria-label="Map"
        data-grid={grid !== undefined}
        style={{ width: columns * (width + gap), height: rows * (height + gap) }}
      >
        {rooms.flatMap(({ x, y, doors }, index) =>
          doors
            .filter((door) => door.to > index && !door.gap)
            .map(({ side, to }) => {
              const { left: boxLeft, top: boxTop } = boxOf(x + OUTWARD[side].x / 2, y + OUTWARD[side].y / 2);
              const upright = OUTWARD[side].x === 0;
              const style = {
                left: boxLeft + width / 2,
                top: boxTop + height / 2,
                [upright ? 'height' : 'width']: upright ? height : width,
              };
              return <span key={`${index} ${to}`} className="floor-way" data-hidden={rooms[to].hidden} style={style} />;
            }),
        )}
        {rooms.map((plan, index) => {
          const { template, role, x, y, mirrored, hidden, doors } = plan;
          const room = game.content.rooms[template] as Game['content']['rooms'][string] | undefined;
          const tag = index === 0 ? 'start' : role === 'fight' ? undefined : role;
          const notes = [tag, warning?.(index), mirrored && 'mirrored', hidden && 'hidden'].filter(Boolean);
          const box = boxOf(x, y, template);
          const style = { ...box, '--role': tag && roleColour(tag) } as CSSProperties;
          const name = [template, ...notes].join(', ');
          return (
            <button
              key={keys[index]}
              className="floor-room"
              aria-label={name}
              title={name}
              aria-haspopup="menu"
              data-hidden={hidden}
              style={style}
              {...roomProps(index)}
            >
              {!room || room.terrain.length * room.terrain[0].length > (grid ? MOST_CELLS_ON_A_GRID : MOST_CELLS) ? (
                <Thumbnail kind="rooms" id={template} width={box.width} size={box.height} />
              ) : (
                <PictureBox
                  key={JSON.stringify([template, mirrored, doors.map(({ side }) => side)])}
                  draw={(now) => playedPicture(now, floor, plan)}
                  source={room}
                  width={box.width}
                  height={box.height}
                />
              )}
              <span className="floor-name clipped">{template}</span> {tag && <span className="floor-tag">{tag}</span>}{' '}
              {warning?.(index) && <span className="floor-tag alarm">{warning(index)}</span>}
            </button>
          );
        })}
        {children?.(boxOf)}
      </div>
    </div>
  );
}
