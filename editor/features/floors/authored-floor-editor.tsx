import { Plus } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import type { Game } from '../../../engine/game/game.ts';
import { reachedOn } from '../../../engine/content/checks/playable/where-floors-lead.ts';
import { squaresOf, type RoomPlan } from '../../../engine/sim/index.ts';
import type { Place } from '../../../schemas/fields.ts';
import { Button } from '../../base/controls/button.tsx';
import { pressedKey } from '../../base/controls/normalise-key-event.ts';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { ARROW_STEPS } from '../rooms/canvas/pointer-and-key-input.ts';
import { menuBeside, PointMenu, type PointMenuContent, type MenuItem } from '../../base/controls/context-menu.tsx';
import { filterRooms } from '../rooms/filter-room-list.ts';
import { VirtualGrid } from '../../base/controls/virtual-grid.tsx';
import { editor } from '../../base/store/editor-instance.ts';
import {
  addRoom,
  moveRoom,
  removeRoom,
  setFlag,
  startFloorIn,
  type FileChange,
  type FloorSources,
} from './floor-edit-operations.ts';
import { followDrag, type WindowPoint } from './follow-pointer-drag.ts';
import { ExitsOnMap } from './exits-on-map.tsx';
import { FloorMap, visitItems } from './floor-map.tsx';
import { JoinButtons } from './join-buttons.tsx';
import { createRoomFor, editFloor } from './edit-floor.ts';
import { matchRooms } from './match-rooms-across-edits.ts';
import { mapExtent, layoutOf } from './layouts-by-seed.ts';

/** The least space round the rooms of a floor that has a `gridSize`. */
const MARGIN_CELLS = 6;

interface AuthoredProps {
  game: Game;
  id: string;
  rooms: readonly RoomPlan[];
}

/** Changes a room of the map. The map may have changed since a menu was opened or a drag began, so it is looked up again. */
function changeRoom(
  { id, rooms }: AuthoredProps,
  index: number,
  label: string,
  change: (files: FloorSources, index: number) => FileChange[],
): void {
  editFloor(label, (files) => {
    const now = matchRooms(rooms, layoutOf(files.game, id, 1).rooms ?? [])[index];
    if (now < 0) editor.notify(`${rooms[index].template} is not on the map any more.`);
    return now < 0 ? [] : change(files, now);
  });
}

function arrangeItems(props: AuthoredProps, index: number): MenuItem[] {
  const { id, rooms } = props;
  const { template, hidden, mirrored } = rooms[index];
  return [
    {
      label: 'Start the floor here',
      disabled: index === 0,
      run: () => changeRoom(props, index, `Start in ${template}`, (files, now) => startFloorIn(files, id, now)),
    },
    {
      label: hidden ? 'Show the way in' : 'Hide behind a false wall',
      run: () =>
        changeRoom(props, index, `Change the way into ${template}`, (files, now) =>
          setFlag(files, id, now, 'hidden', !hidden),
        ),
    },
    {
      label: mirrored ? 'Stop mirroring' : 'Mirror left to right',
      run: () =>
        changeRoom(props, index, `Mirror ${template}`, (files, now) => setFlag(files, id, now, 'mirrored', !mirrored)),
    },
    {
      label: 'Take off the map',
      keys: 'Delete',
      disabled: rooms.length === 1,
      run: () => changeRoom(props, index, `Take ${template} off the map`, (files, now) => removeRoom(files, id, now)),
    },
  ];
}

/** A floor whose rooms are put in place by hand. */
export function AuthoredFloor(props: AuthoredProps): ReactNode {
  const { game, id, rooms } = props;
  const map = useRef<HTMLDivElement>(null);
  const [menu, setMenu] = useState<PointMenuContent | null>(null);
  const [held, setHeld] = useState<{ room: string; point: WindowPoint; over: Place | undefined } | null>(null);
  // A side view's level is usually one room, which then gets all the space.
  const { gridSize } = game.floors.get(id) ?? {};
  const margin = gridSize ? Math.ceil(MARGIN_CELLS / Math.min(...gridSize)) : game.side && rooms.length === 1 ? 0 : 1;
  const reached = reachedOn(game, id);

  function placeAt({ x, y }: WindowPoint): Place | undefined {
    const [box, frame] = [map.current!.getBoundingClientRect(), map.current!.parentElement!.getBoundingClientRect()];
    if (x < frame.left || x > frame.right || y < frame.top || y > frame.bottom) return undefined;
    const { left, top, columns, rows } = mapExtent(rooms, margin, ({ template }) => squaresOf(game, id, template));
    return [
      left + Math.floor(((x - box.left) / box.width) * columns),
      top + Math.floor(((y - box.top) / box.height) * rows),
    ];
  }

  /** A room that covers several squares is held by the one that was pressed. `from` is its top left one. */
  function carry(press: PointerEvent, room: string, put: (at: Place) => void, from?: Place): void {
    const pressed = from && placeAt({ x: press.clientX, y: press.clientY });
    const cornerAt = (point: WindowPoint): Place | undefined => {
      const at = placeAt(point);
      return at && from && pressed ? [at[0] - pressed[0] + from[0], at[1] - pressed[1] + from[1]] : at;
    };
    followDrag(
      press,
      (point) => setHeld(point && { room, point, over: cornerAt(point) }),
      (point) => {
        const at = cornerAt(point);
        if (at) put(at);
      },
    );
  }

  function unlessInTheWay(room: string, changes: FileChange[]): FileChange[] {
    if (changes.length === 0) editor.notify(`${room} does not fit there: another room is in the way.`);
    return changes;
  }

  function move(index: number, to: Place): void {
    const { template, x, y } = rooms[index];
    if (x === to[0] && y === to[1]) return;
    changeRoom(props, index, `Move ${template}`, (files, now) =>
      unlessInTheWay(template, moveRoom(files, id, now, to)),
    );
  }

  const add = (room: string, at?: Place): void =>
    editFloor(`Put ${room} on the map`, (files) => unlessInTheWay(room, addRoom(files, id, room, at)));

  function onKey(event: KeyboardEvent, index: number): void {
    const arrow = ARROW_STEPS.get(pressedKey(event));
    const removal = arrangeItems(props, index).find(({ keys }) => keys === pressedKey(event));
    if (arrow) move(index, [rooms[index].x + arrow[0], rooms[index].y + arrow[1]]);
    else if (removal && !removal.disabled) removal.run();
    else return;
    event.preventDefault();
  }

  function addNew(): void {
    const gesture = editor.gesture();
    const room = createRoomFor(id, {});
    if (room) add(room);
    gesture.end();
  }

  return (
    <>
      <p className="room-hint clipped">
        Drag rooms to arrange them, and click between two to join them. Click one to edit or play it.
      </p>
      <FloorMap
        {...{ game, rooms, margin }}
        floor={id}
        ref={map}
        warning={(index) => (reached.has(index) ? undefined : 'no way in')}
        roomProps={(index) => ({
          onPointerDown: (press) =>
            carry(press, rooms[index].template, (to) => move(index, to), [rooms[index].x, rooms[index].y]),
          onKeyDown: (event) => onKey(event, index),
          onClick: ({ currentTarget }) =>
            setMenu(
              menuBeside(currentTarget, rooms[index].template, [
                visitItems(id, rooms[index]),
                arrangeItems(props, index),
              ]),
            ),
        })}
      >
        {(boxOf) => (
          <>
            <JoinButtons {...props} boxOf={boxOf} />
            {margin > 0 && <ExitsOnMap {...props} boxOf={boxOf} />}
            {held?.over && <span className="floor-target" style={boxOf(...held.over, held.room)} />}
          </>
        )}
      </FloorMap>
      <Tray
        {...props}
        onNew={addNew}
        onPick={add}
        onPress={(press, room) => carry(press, room, (at) => add(room, at))}
      />
      {held && (
        <span className="floor-held" style={{ left: held.point.x, top: held.point.y }}>
          <Thumbnail kind="rooms" id={held.room} width={84} size={48} />
        </span>
      )}
      {menu && <PointMenu menu={menu} onClose={() => setMenu(null)} />}
    </>
  );
}

interface TrayProps extends AuthoredProps {
  onNew: () => void;
  onPick: (room: string) => void;
  onPress: (press: PointerEvent, room: string) => void;
}

/** The rooms that are not on this map. Those that no floor uses come first. */
function Tray({ game, rooms, onNew, onPick, onPress }: TrayProps): ReactNode {
  const [words, setWords] = useState('');
  const here = new Set(rooms.map(({ template }) => template));
  const placed = new Set([...game.floors.values()].flatMap((floor) => floor.rooms.map(({ room }) => room)));
  const inUse = ({ id, pools }: { id: string; pools: string[] }): number => Number(pools.length > 0 || placed.has(id));
  const items = filterRooms(game, { words })
    .filter(({ id }) => !here.has(id))
    .sort((a, b) => inUse(a) - inUse(b));
  return (
    <section className="floor-tray" aria-label="Other rooms">
      <header>
        <h2 className="caption">Other rooms</h2>
        <span className="muted clipped grow">Drag one onto the map, or click it.</span>
        <input
          type="search"
          className="text-field"
          aria-label="Find a room"
          placeholder="Find…"
          value={words}
          onChange={(event) => setWords(event.target.value)}
        />
        <Button label="New room" icon={Plus} look="outline" onClick={onNew} />
      </header>
      <VirtualGrid className="tray-rooms" groups={[{ items }]} cell={[100, 72]}>
        {({ id }) => (
          <button
            key={id}
            aria-label={`Add ${id}`}
            title={id}
            onPointerDown={(press) => onPress(press, id)}
            onClick={() => onPick(id)}
          >
            <Thumbnail kind="rooms" id={id} width={84} size={46} />
            <span className="clipped">{id}</span>
          </button>
        )}
      </VirtualGrid>
    </section>
  );
}
