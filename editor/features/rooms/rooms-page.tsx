import './rooms.css';
import { Copy, Plus, TriangleAlert } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { create } from 'zustand';
import { homeFloorOf, type Game, type RoomDef } from '../../../engine/game/game.ts';
import { Button } from '../../base/controls/button.tsx';
import { Select } from '../../base/controls/select.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { duplicateDefinition } from '../refactor/definition-commands.ts';
import { hrefOf } from '../../base/navigation/page-address.ts';
import { nameOf } from '../../base/store/definition-ids-and-names.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { newRoom } from './new-room.ts';
import { filterRooms, problemCounts, sortedOnce, type RoomFilter } from './filter-room-list.ts';
import { whatName } from './editable-room.ts';
import { VirtualGrid } from '../../base/controls/virtual-grid.tsx';

/** It outlasts the page, so that Back from a room finds the same list. */
const useFilter = create<RoomFilter>(() => ({}));

function byFloor(game: Game, rooms: RoomDef[]): { title: string; items: RoomDef[] }[] {
  const floors = new Map([...game.floors.keys(), undefined].map((id): [string | undefined, RoomDef[]] => [id, []]));
  for (const room of rooms) (floors.get(homeFloorOf(game, room)) ?? floors.get(undefined))?.push(room);
  return [...floors]
    .filter(([, items]) => items.length > 0)
    .map(([id, items]) => ({ title: id ? nameOf(game, { kind: 'floors', id }) : 'On no floor', items }));
}

export function RoomsPage(): ReactNode {
  const game = useEditor((state) => state.game);
  const problems = problemCounts(useEditor((state) => state.problems));
  const filter = useFilter();
  if (!game) return <EmptyState title="There are no rooms to show">game.json has an error.</EmptyState>;
  const rooms = filterRooms(game, filter, problems);
  const clear = <Button label="Clear the filters" look="outline" onClick={() => useFilter.setState({}, true)} />;
  return (
    <>
      <header className="bar">
        <h1>Rooms</h1>
        <span className="muted grow" role="status">
          {rooms.length < game.rooms.size && `${rooms.length} of `}
          {game.rooms.size}
        </span>
        <Button label="New room" icon={Plus} look="outline" onClick={() => newRoom()} />
      </header>
      <Filters game={game} />
      {rooms.length === 0 ? (
        <EmptyState title="No room matches" action={clear} />
      ) : (
        <VirtualGrid className="room-cards" groups={byFloor(game, rooms)} cell={[196, 144]}>
          {({ id, role }) => (
            <div key={id} className="room-card">
              <a href={hrefOf({ kind: 'rooms', id })}>
                <Thumbnail kind="rooms" id={id} width={184} size={106} />
                <span className="room-caption">
                  <span className="clipped">{id}</span>
                  {!game.side && <span className="muted">{role}</span>}
                  {problems.has(id) && (
                    <TriangleAlert size={13} className="warning" role="img" aria-label="has problems" />
                  )}
                </span>
              </a>
              <Button
                label={`Duplicate ${id}`}
                icon={Copy}
                onClick={() => duplicateDefinition({ kind: 'rooms', id })}
              />
            </div>
          )}
        </VirtualGrid>
      )}
    </>
  );
}

function Filters({ game }: { game: Game }): ReactNode {
  const filter = useFilter();
  const choices = useMemo(() => {
    const rooms = [...game.rooms.values()];
    return [
      ['floor', 'Floor or pool', 'any floor', [...game.floors.keys()]],
      ['role', 'Role', 'any role', sortedOnce(rooms.map(({ role }) => role))],
      ['tileset', 'Tileset', 'any tileset', [...game.tilesets.keys()]],
      ['contains', 'Contains', 'any thing', sortedOnce(rooms.flatMap(({ things }) => things.map(whatName)))],
    ] as const;
  }, [game]);
  return (
    <search className="room-filters" aria-label="Filters">
      <input
        type="search"
        className="text-field"
        aria-label="Find a room"
        placeholder="Find…"
        value={filter.words ?? ''}
        onChange={(event) => useFilter.setState({ words: event.target.value })}
      />
      {choices.map(([key, label, none, options]) => (
        <Select
          key={key}
          {...{ label, none, options }}
          value={filter[key]}
          onChange={(value) => useFilter.setState({ [key]: value })}
        />
      ))}
      <label className="check">
        <input
          type="checkbox"
          checked={filter.troubled ?? false}
          onChange={(event) => useFilter.setState({ troubled: event.target.checked })}
        />
        Has problems
      </label>
    </search>
  );
}
