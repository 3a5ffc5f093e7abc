import { DoorOpen } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import type { Game } from '../../../engine/game/game.ts';
import { sizeOfRoom, type RoomPlan } from '../../../engine/sim/index.ts';
import { menuBeside, PointMenu, type MenuItem, type PointMenuContent } from '../../base/controls/context-menu.tsx';
import { canBeLed, endAt, labelOf, leadsBack, type PlacedEnd } from '../rooms/join-exits.ts';
import { dropOnExit, endAttributes, joinEnds } from './drop-on-exit.ts';
import type { BoxOf } from './floor-map.tsx';
import { followDrag, type WindowPoint } from './follow-pointer-drag.ts';

interface ExitsProps {
  game: Game;
  id: string;
  rooms: readonly RoomPlan[];
  boxOf: BoxOf;
}

/** The placed exits of an authored floor that can be led anywhere. */
function exitEndsOf(game: Game, floor: string): PlacedEnd[] {
  return [...new Set(game.floors.get(floor)?.rooms.map(({ room }) => room))].flatMap((room) =>
    (game.rooms.get(room)?.things ?? []).flatMap((thing, index) =>
      canBeLed(game, thing) ? [endAt(game, floor, room, index)] : [],
    ),
  );
}

/** A group for each floor, of the other exits that one can be joined to. */
export function joinItems(game: Game, from: PlacedEnd): MenuItem[][] {
  return [...game.floors.keys()].map((floor) =>
    exitEndsOf(game, floor)
      .filter(({ room, key }) => room !== from.room || key !== from.key)
      .map((to) => ({
        label: `${leadsBack(game, from, to) ? 'Join with' : 'Arrive at'} ${labelOf(game, to)}, at ${to.key.split('@').at(-1)}`,
        run: () => joinEnds(from, to),
      })),
  );
}

/** A knob on each exit, to drag onto another, and a line between those that are joined on this floor. */
export function ExitsOnMap({ game, id, rooms, boxOf }: ExitsProps): ReactNode {
  const lines = useRef<SVGSVGElement>(null);
  const [menu, setMenu] = useState<PointMenuContent | null>(null);
  const [pulled, setPulled] = useState<[WindowPoint, WindowPoint] | null>(null);
  const placed = useMemo(
    () =>
      rooms.flatMap((room) =>
        (game.rooms.get(room.template)?.things ?? []).flatMap((thing, index) => {
          const end = canBeLed(game, thing) ? endAt(game, id, room.template, index) : undefined;
          return end || thing.name !== undefined ? [{ room, thing, end }] : [];
        }),
      ),
    [game, id, rooms],
  );
  const pointOf = ({ room: { x, y, template, mirrored }, thing: { at } }: (typeof placed)[number]): WindowPoint => {
    const [box, [columns, rows]] = [boxOf(x, y, template), sizeOfRoom(game, template)];
    // The room's picture is as large as fits, in the middle of its box.
    const cell = Math.min(box.width / columns, box.height / rows);
    const across = (at[0] + 0.5 - columns / 2) * (mirrored ? -cell : cell);
    return { x: box.left + box.width / 2 + across, y: box.top + box.height / 2 + (at[1] + 0.5 - rows / 2) * cell };
  };
  const within = ({ x, y }: WindowPoint): WindowPoint => {
    const { left, top } = lines.current!.getBoundingClientRect();
    return { x: x - left, y: y - top };
  };
  const joins = placed.flatMap((from) => {
    const { leadsTo = id, entrance } = from.thing;
    const to = from.end && leadsTo === id && entrance && placed.find(({ thing }) => thing.name === entrance);
    return to ? [[pointOf(from), pointOf(to)]] : [];
  });
  return (
    <>
      <svg ref={lines} className="floor-lines floor-exit-lines" aria-hidden>
        {[...joins, ...(pulled ? [pulled] : [])].map(([from, to], index) => (
          <path key={index} data-shown d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />
        ))}
      </svg>
      {placed.map((each, index) => {
        const { end, thing } = each;
        if (!end) return null;
        const [point, leads] = [pointOf(each), [thing.leadsTo, thing.entrance].filter(Boolean).join(': ')];
        const title = `Exit ${labelOf(game, end)}${leads && `, to ${leads}`}`;
        return (
          <button
            key={index}
            className="floor-exit-knob"
            aria-label={title}
            title={`${title}. Drag it onto another exit to join them.`}
            aria-haspopup="menu"
            data-joined={thing.entrance !== undefined}
            {...endAttributes(end)}
            style={{ left: point.x, top: point.y }}
            onClick={({ currentTarget }) => {
              const groups = joinItems(game, end);
              const none = [{ label: 'Place another exit to join it to', disabled: true, run: () => undefined }];
              setMenu(menuBeside(currentTarget, title, groups.flat().length > 0 ? groups : [none]));
            }}
            onPointerDown={(press) =>
              followDrag(
                press,
                (to) => setPulled(to && [point, within(to)]),
                (to) => dropOnExit(end, to),
              )
            }
          >
            <DoorOpen size={11} />
          </button>
        );
      })}
      {menu && <PointMenu menu={menu} onClose={() => setMenu(null)} />}
    </>
  );
}
