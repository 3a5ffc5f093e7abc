import { Plus } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import type { Game } from '../../engine/game/game.ts';
import { Thumbnail } from '../controls/thumbnail.tsx';
import { menuBeside, PointMenu, type Menu } from '../rooms/point-menu.tsx';
import { showSubject } from '../shell/route.ts';
import { nameOf } from '../store/definitions.ts';
import { redirect } from './changes.ts';
import { followDrag, type Spot } from './drag.ts';
import { columnsOf, exitsOf, type Exit } from './exits.ts';
import { keep } from './keep.ts';
import { Plan } from './seed-sheet.tsx';
import { layoutOf } from './survey.ts';

/** In pixels, as floors.css draws them. */
const [WIDTH, HEAD, EXIT, GAP_ACROSS, GAP_DOWN] = [128, 40, 24, 38, 10];

interface Card {
  id: string;
  left: number;
  top: number;
  height: number;
  /** Undefined is the row that adds one. */
  exits: (Exit | undefined)[];
}

function cardsOf(game: Game): Card[] {
  const all = new Map([...game.floors.keys()].map((id) => [id, exitsOf(game, id)]));
  return columnsOf(game, all).flatMap((ids, column) => {
    let bottom = -GAP_DOWN;
    return ids.map((id) => {
      // Only a thing can lead to a second floor, so a floor with an exit needs no row for adding one.
      const exits = all.get(id)?.length ? all.get(id)! : [undefined];
      const [top, height] = [bottom + GAP_DOWN, HEAD + exits.length * EXIT + 2];
      bottom = top + height;
      return { id, exits, top, height, left: column * (WIDTH + GAP_ACROSS) };
    });
  });
}

function portOf({ left, top }: Card, row: number): Spot {
  return { x: left + WIDTH, y: top + HEAD + (row + 0.5) * EXIT };
}

function curve(from: Spot, to: Spot): string {
  const bend = to.x > from.x ? (to.x - from.x) / 2 : GAP_ACROSS * 1.5;
  return `M${from.x} ${from.y}C${from.x + bend} ${from.y} ${to.x - bend} ${to.y} ${to.x - 2} ${to.y}m-5 -4l5 4l-5 4`;
}

function lead(floor: string, exit: Exit | undefined, to: string | undefined): void {
  keep(to ? `Lead ${floor} to ${to}` : `Part ${floor} from ${exit?.to}`, (files) => redirect(files, floor, exit, to));
}

/** Every floor, with a line from each of its exits to where it leads. */
export function FloorGraph({ game, shown }: { game: Game; shown: string | undefined }): ReactNode {
  const sheet = useRef<HTMLDivElement>(null);
  const cards = useMemo(() => cardsOf(game), [game]);
  const [menu, setMenu] = useState<Menu | null>(null);
  const [pulled, setPulled] = useState<{ from: Spot; to: Spot } | null>(null);
  const name = (id: string): string => nameOf(game, { kind: 'floors', id });
  const within = ({ x, y }: Spot): Spot => {
    const { left, top } = sheet.current!.getBoundingClientRect();
    return { x: x - left, y: y - top };
  };
  const cardAt = ({ x, y }: Spot): Card | undefined =>
    cards.find(({ left, top, height }) => x >= left && x <= left + WIDTH && y >= top && y <= top + height);

  function exitRow(card: Card, exit: Exit | undefined, row: number): ReactNode {
    const { id } = card;
    const title = `${exit?.label ?? 'Exit'} of ${id}: ${exit?.to ? `leads to ${exit.to}` : 'wins the game'}`;
    const others = cards.filter((other) => other.id !== id);
    const groups = [
      others.map(({ id: to }) => ({
        label: `Lead to ${to}`,
        disabled: to === exit?.to,
        run: () => lead(id, exit, to),
      })),
      [{ label: 'Remove the line', disabled: !exit?.to, run: () => lead(id, exit, undefined) }],
    ];
    return (
      <button
        key={row}
        className="floor-exit"
        aria-label={title}
        title={title}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setMenu(menuBeside(currentTarget, title, groups))}
        onPointerDown={(press) =>
          followDrag(
            press,
            (spot) => setPulled(spot && { from: portOf(card, row), to: within(spot) }),
            (spot) => {
              const to = cardAt(within(spot))?.id;
              if (to !== id && to !== exit?.to) lead(id, exit, to);
            },
          )
        }
      >
        <span className="clipped">{exit?.to ? exit.label : exit ? `${exit.label} wins` : 'wins the game'}</span>
        <i data-open={!exit?.to}>{!exit?.to && <Plus size={9} strokeWidth={3} />}</i>
      </button>
    );
  }

  const size = {
    width: Math.max(0, ...cards.map(({ left }) => left + WIDTH)),
    height: Math.max(0, ...cards.map(({ top, height }) => top + height)),
  };
  return (
    <section className="floor-graph" aria-label="Floors and their exits">
      <div ref={sheet} style={size}>
        <svg className="floor-lines" {...size} aria-hidden>
          {cards.flatMap((card) =>
            card.exits.map((exit, row) => {
              const to = cards.find(({ id }) => id === exit?.to);
              return (
                to && (
                  <path
                    key={`${card.id} ${row}`}
                    data-shown={card.id === shown}
                    d={curve(portOf(card, row), { x: to.left, y: to.top + HEAD / 2 })}
                  />
                )
              );
            }),
          )}
          {pulled && <path data-shown d={curve(pulled.from, pulled.to)} />}
        </svg>
        {cards.map((card) => {
          const { id, left, top, exits } = card;
          const aimedAt = pulled !== null && cardAt(pulled.to) === card;
          return (
            <div key={id} className="floor-card" data-lit={id === shown || aimedAt} style={{ left, top, width: WIDTH }}>
              <button aria-pressed={id === shown} title={name(id)} onClick={() => showSubject({ kind: 'floors', id })}>
                <Emblem game={game} id={id} />
                <span>{name(id)}</span>
              </button>
              {exits.map((exit, row) => exitRow(card, exit, row))}
            </div>
          );
        })}
      </div>
      {menu && <PointMenu menu={menu} onClose={() => setMenu(null)} />}
    </section>
  );
}

function Emblem({ game, id }: { game: Game; id: string }): ReactNode {
  const { rooms } = useMemo(() => layoutOf(game, id, 1), [game, id]);
  if (!rooms) return <span className="floor-plan error">fails</span>;
  return rooms.length === 1 ? (
    <Thumbnail kind="rooms" id={rooms[0].template} width={36} size={26} />
  ) : (
    <Plan rooms={rooms} span={4} />
  );
}
