import { useMemo, type ReactNode } from 'react';
import type { Game } from '../../../engine/game/game.ts';
import type { RoomPlan } from '../../../engine/sim/index.ts';
import { VirtualGrid } from '../../base/controls/virtual-grid.tsx';
import { mapExtent, layoutOf, roleColour } from './layouts-by-seed.ts';

const SEEDS = Array.from({ length: 1000 }, (_, index) => index + 1);
/** Plans this many places across or fewer are drawn to one scale, so that they can be compared. */
const USUAL_SPAN = 7;

/** A floor as blocks of colour, by role. */
export function FloorPlan({ rooms, span = USUAL_SPAN }: { rooms: readonly RoomPlan[]; span?: number }): ReactNode {
  const { left, top, columns, rows } = mapExtent(rooms);
  const [width, height] = [Math.max(span, columns), Math.max(span, rows)];
  const box = [left - (width - columns + 1) / 2, top - (height - rows + 1) / 2, width, height];
  const ways = rooms.flatMap(({ x, y, doors }) => doors.map(({ to }) => `M${x} ${y}L${rooms[to].x} ${rooms[to].y}`));
  return (
    <svg className="floor-plan" viewBox={box.join(' ')} preserveAspectRatio="none" aria-hidden>
      <path d={ways.join('')} />
      {rooms.map(({ x, y, role }, index) => (
        <rect
          key={index}
          x={x - 0.39}
          y={y - 0.37}
          width={0.78}
          height={0.74}
          rx={0.1}
          fill={roleColour(index === 0 ? 'start' : role)}
        />
      ))}
    </svg>
  );
}

interface GalleryProps {
  game: Game;
  id: string;
  seed: number;
  onPick: (seed: number) => void;
}

export function SeedGallery(props: GalleryProps): ReactNode {
  const roles = new Set(['start', 'fight', ...Object.keys(props.game.floors.get(props.id)?.generate?.roles ?? {})]);
  return (
    <>
      <p className="floor-legend">
        {[...roles].map((role) => (
          <span key={role}>
            <i style={{ background: roleColour(role) }} />
            {role}
          </span>
        ))}
      </p>
      <VirtualGrid className="seed-gallery" groups={[{ items: SEEDS }]} cell={[104, 104]}>
        {(seed) => <SeedCard key={seed} {...props} own={seed} />}
      </VirtualGrid>
    </>
  );
}

function SeedCard({ game, id, seed, own, onPick }: GalleryProps & { own: number }): ReactNode {
  const { rooms, failure } = useMemo(() => layoutOf(game, id, own), [game, id, own]);
  const outcome = rooms ? `${rooms.length} rooms` : 'fails';
  return (
    <button
      aria-label={`Seed ${own}: ${outcome}`}
      aria-current={own === seed}
      title={failure}
      onClick={() => onPick(own)}
    >
      {rooms ? <FloorPlan rooms={rooms} /> : <span className="floor-plan" />}
      <span>
        {own} <span className={rooms ? 'muted' : 'error'}>· {outcome}</span>
      </span>
    </button>
  );
}
