import { Minus, Plus } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Game, RoomDef } from '../../../engine/game/game.ts';
import { templatesNeeded } from '../../../engine/sim/index.ts';
import { Button } from '../../base/controls/button.tsx';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { filterRooms } from '../rooms/filter-room-list.ts';
import { VirtualGrid } from '../../base/controls/virtual-grid.tsx';
import { hrefOf } from '../../base/navigation/page-address.ts';
import { setPooled } from './floor-edit-operations.ts';
import { createRoomFor, editFloor } from './edit-floor.ts';
import { appearances, SURVEYED_SEEDS } from './layouts-by-seed.ts';

/** A room, or the role that a new one would have. */
type Card = RoomDef | string;

function roleTitle(role: string, has: number, needs: number | undefined): string {
  if (needs === undefined) return `${role}: the rules never ask for this role`;
  return `${role}: has ${has}, needs ${needs}${has < needs ? `. Add ${needs - has} more` : ''}`;
}

/** The templates of a floor by role, the commonest first, over the rooms that could join them. */
export function Pool({ game, id }: { game: Game; id: string }): ReactNode {
  const [words, setWords] = useState('');
  const shares = useMemo(() => appearances(game, id), [game, id]);
  const shareOf = (room: RoomDef): number => shares.get(room.id) ?? 0;
  const rules = game.floors.get(id)?.generate;
  const needs = rules ? templatesNeeded(rules) : new Map<string, number>();
  const pool = filterRooms(game, { floor: id });
  const found = filterRooms(game, { words });
  const inPool = (room: RoomDef): boolean => room.pools.includes(id);
  const groups = [...new Set([...needs.keys(), ...pool.map(({ role }) => role)])].map((role) => {
    const has = pool.filter((room) => room.role === role && room.weight > 0).length;
    const rooms = found.filter((room) => inPool(room) && room.role === role).sort((a, b) => shareOf(b) - shareOf(a));
    return { title: roleTitle(role, has, needs.get(role)), items: [...rooms, ...(needs.has(role) ? [role] : [])] };
  });
  const others = found.filter((room) => !inPool(room)).sort((a, b) => a.pools.length - b.pools.length);

  function card(room: Card): ReactNode {
    if (typeof room === 'string')
      return (
        <button key={`new/${room}`} className="pool-new" onClick={() => createRoomFor(id, { role: room, pools: [id] })}>
          <Plus size={15} />
          New {room} room
        </button>
      );
    const pooled = inPool(room);
    const label = pooled ? `Take ${room.id} out of the pool` : `Add ${room.id} to the pool`;
    const percent = `${Math.round(shareOf(room) * 100)}%`;
    return (
      <div key={room.id} className="pool-card">
        <a href={hrefOf({ kind: 'rooms', id: room.id })}>
          <Thumbnail kind="rooms" id={room.id} width={96} size={54} />
          <span className="clipped">{room.id}</span>
          {pooled && shares.size > 0 ? (
            <span className={`pool-share ${shares.has(room.id) ? 'muted' : 'warning'}`}>
              <i style={{ backgroundSize: percent }} />
              {shares.has(room.id) ? percent : 'never'}
            </span>
          ) : (
            <span className="muted clipped">{room.role}</span>
          )}
        </a>
        <Button
          label={label}
          icon={pooled ? Minus : Plus}
          onClick={() => editFloor(label, (files) => setPooled(files, id, room.id, !pooled))}
        />
      </div>
    );
  }

  return (
    <div className="pool">
      <section aria-label="Pool">
        <header>
          <strong>{pool.length} in the pool</strong>
          <span className="muted clipped">Bars: the share of {SURVEYED_SEEDS} seeds that have it</span>
        </header>
        <VirtualGrid<Card> className="pool-cards" groups={groups} cell={[102, 102]}>
          {card}
        </VirtualGrid>
      </section>
      <section aria-label="Other rooms">
        <header>
          <strong>Other rooms</strong>
          <input
            type="search"
            className="text-field grow"
            aria-label="Find a room"
            placeholder="Find…"
            value={words}
            onChange={(event) => setWords(event.target.value)}
          />
        </header>
        <VirtualGrid<Card> className="pool-cards" groups={[{ items: others }]} cell={[102, 102]}>
          {card}
        </VirtualGrid>
      </section>
    </div>
  );
}
