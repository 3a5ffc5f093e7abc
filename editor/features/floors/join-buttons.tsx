import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Game } from '../../../engine/game/game.ts';
import { borderOf, OUTWARD, sizeOfRoom, type Border, type RoomPlan } from '../../../engine/sim/index.ts';
import { Button } from '../../base/controls/button.tsx';
import { editor } from '../../base/store/editor-instance.ts';
import { editFloor } from './edit-floor.ts';
import { setJoined, type FileChange, type FloorSources } from './floor-edit-operations.ts';
import type { BoxOf } from './floor-map.tsx';
import { setGap } from './grid-floor-edits.ts';

interface JoinsProps {
  game: Game;
  id: string;
  rooms: readonly RoomPlan[];
  boxOf: BoxOf;
}

/** Some cells of a room's east or south wall, as a line on the map. */
function stretchOf(
  { game, boxOf }: JoinsProps,
  { x, y, template }: RoomPlan,
  { side, first, width }: Omit<Border, 'firstBeyond'>,
): ReturnType<BoxOf> {
  const box = boxOf(x, y, template);
  const cell = box.width / sizeOfRoom(game, template)[0];
  return side === 'east'
    ? { left: box.left + box.width, top: box.top + first * cell, width: 0, height: width * cell }
    : { left: box.left + first * cell, top: box.top + box.height, width: width * cell, height: 0 };
}

/** A switch between each two neighbours for the way that joins them, and a mark on each gap. */
export function JoinButtons(props: JoinsProps): ReactNode {
  const { game, id, rooms, boxOf } = props;
  const hasGrid = game.floors.get(id)?.gridSize !== undefined;

  function between(room: RoomPlan, other: RoomPlan, to: number): ReactNode {
    const border = borderOf(game, id, room, other);
    const side = (['east', 'south'] as const).find((each) =>
      hasGrid ? border?.side === each : other.x === room.x + OUTWARD[each].x && other.y === room.y + OUTWARD[each].y,
    );
    if (!side) return null;
    const doors = room.doors.filter((door) => door.to === to);
    const joined = doors.length > 0;
    const gaps = doors.flatMap(({ gap }) => (gap ? [stretchOf(props, room, { side, ...gap })] : []));
    const halfway = boxOf(room.x + OUTWARD[side].x / 2, room.y + OUTWARD[side].y / 2);
    const { left, top, width, height } = gaps.at(0) ?? (border ? stretchOf(props, room, border) : halfway);
    const label = `${joined ? 'Part' : 'Join'} ${room.template} and ${other.template}`;
    const change = (files: FloorSources): FileChange[] => {
      if (!hasGrid) return setJoined(files, room, side, other, !joined);
      const changes = setGap(files, id, room, other, !joined);
      if (changes.length === 0)
        editor.notify('There is no open terrain behind these walls to dig to. Paint a way by hand.');
      return changes;
    };
    return [
      ...gaps.map((style, nth) => <span key={`${to} ${nth}`} className="floor-gap" style={style} />),
      <span
        key={to}
        className="floor-join"
        data-joined={joined}
        style={{ left: left + width / 2, top: top + height / 2 }}
      >
        <Button label={label} icon={joined ? X : Plus} onClick={() => editFloor(label, change)} />
      </span>,
    ];
  }

  return rooms.map((room) => rooms.map((other, to) => between(room, other, to)));
}
