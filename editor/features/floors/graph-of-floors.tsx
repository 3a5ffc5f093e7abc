import { Plus } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import type { Game } from '../../../engine/game/game.ts';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { menuBeside, PointMenu, type PointMenuContent } from '../../base/controls/context-menu.tsx';
import { showSubject } from '../../base/navigation/page-address.ts';
import { nameOf } from '../../base/store/definition-ids-and-names.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { canBeLed, endAt } from '../rooms/join-exits.ts';
import { dropOnExit, endAttributes } from './drop-on-exit.ts';
import { joinItems } from './exits-on-map.tsx';
import { followDrag, type WindowPoint } from './follow-pointer-drag.ts';
import { allExits, columnsOf, type FloorExit } from './list-floor-exits.ts';
import { leadExit } from './set-exit-destination.ts';
import { FloorPlan } from './seed-gallery.tsx';
import { layoutOf } from './layouts-by-seed.ts';

/** In pixels, as floors.css draws them. */
const [WIDTH, HEAD, EXIT, GAP_ACROSS, GAP_DOWN] = [128, 40, 24, 38, 10];

interface Card {
  id: string;
  left: number;
  top: number;
  height: number;
  exits: FloorExit[];
}

function cardsOf(game: Game): Card[] {
  const all = allExits(game);
  return columnsOf(game, all).flatMap((ids, column) => {
    let bottom = -GAP_DOWN;
    return ids.map((id) => {
      const exits = all.get(id) ?? [];
      const [top, height] = [bottom + GAP_DOWN, HEAD + Math.max(1, exits.length) * EXIT + 2];
      bottom = top + height;
      return { id, exits, top, height, left: column * (WIDTH + GAP_ACROSS) };
    });
  });
}

function portOf({ left, top }: Card, row: number): WindowPoint {
  return { x: left + WIDTH, y: top + HEAD + (row + 0.5) * EXIT };
}

function curve(from: WindowPoint, to: WindowPoint): string {
  const bend = to.x > from.x ? (to.x - from.x) / 2 : GAP_ACROSS * 1.5;
  return `M${from.x} ${from.y}C${from.x + bend} ${from.y} ${to.x - bend} ${to.y} ${to.x - 2} ${to.y}m-5 -4l5 4l-5 4`;
}

function describeExit(floor: string, { label, to, entrance, nextLevel }: FloorExit): string {
  const after = nextLevel ? `, and “Next level” opens ${nextLevel}` : '';
  return to
    ? `${label} of ${floor}: leads to ${entrance ? `${entrance} of ` : ''}${to}`
    : `${label} wins the game from ${floor}${after}`;
}

/** Every floor, with a line from each of its exits to where it leads. */
export function FloorGraph({ game, shown }: { game: Game; shown: string | undefined }): ReactNode {
  const graph = useRef<HTMLDivElement>(null);
  const cards = useMemo(() => cardsOf(game), [game]);
  const [menu, setMenu] = useState<PointMenuContent | null>(null);
  const [pulled, setPulled] = useState<{ from: WindowPoint; to: WindowPoint } | null>(null);
  const name = (id: string): string => nameOf(game, { kind: 'floors', id });
  const within = ({ x, y }: WindowPoint): WindowPoint => {
    const { left, top } = graph.current!.getBoundingClientRect();
    return { x: x - left, y: y - top };
  };
  const cardAt = ({ x, y }: WindowPoint): Card | undefined =>
    cards.find(({ left, top, height }) => x >= left && x <= left + WIDTH && y >= top && y <= top + height);

  function exitRow(card: Card, exit: FloorExit, row: number): ReactNode {
    const { id } = card;
    const title = describeExit(id, exit);
    const others = cards.filter((other) => other.id !== id);
    const { thing } = exit;
    const placement = thing && game.rooms.get(thing.room)?.things[thing.index];
    const end = placement && canBeLed(game, placement) ? endAt(game, id, thing.room, thing.index) : undefined;
    const groups = [
      others.map(({ id: to }) => ({
        label: `Lead to ${to}`,
        disabled: to === exit.to,
        run: () => leadExit(editor, id, exit.key, to),
      })),
      [{ label: 'Remove the line', disabled: !exit.to, run: () => leadExit(editor, id, exit.key, undefined) }],
    ];
    return (
      <button
        key={exit.key}
        className="floor-exit"
        aria-label={title}
        title={title}
        aria-haspopup="menu"
        {...endAttributes(end)}
        onClick={({ currentTarget }) =>
          setMenu(menuBeside(currentTarget, title, [...groups, ...(end ? joinItems(game, end) : [])]))
        }
        onPointerDown={(press) =>
          followDrag(
            press,
            (point) => setPulled(point && { from: portOf(card, row), to: within(point) }),
            (point) => {
              if (end && dropOnExit(end, point)) return;
              const to = cardAt(within(point))?.id;
              if (to !== id && to !== exit.to) leadExit(editor, id, exit.key, to);
            },
          )
        }
      >
        <span className="clipped">{exit.to ? exit.label : `${exit.label} wins`}</span>
        <i data-open={!exit.to}>{!exit.to && <Plus size={9} strokeWidth={3} />}</i>
      </button>
    );
  }

  const size = {
    width: Math.max(0, ...cards.map(({ left }) => left + WIDTH)),
    height: Math.max(0, ...cards.map(({ top, height }) => top + height)),
  };
  return (
    <section className="floor-graph" aria-label="Floors and their exits">
      <div ref={graph} style={size}>
        <svg className="floor-lines" {...size} aria-hidden>
          {cards.flatMap((card) =>
            card.exits.map((exit, row) => {
              const to = cards.find(({ id }) => id === (exit.to ?? exit.nextLevel));
              const arrival = to?.exits.findIndex(({ label }) => label === exit.entrance) ?? -1;
              const back = arrival < 0 ? undefined : to?.exits[arrival];
              const isTwoWay = back?.to === card.id && back.entrance === exit.label;
              // The map shows joins within a floor, and one line does for both ways.
              if (to === card && exit.entrance) return null;
              if (to && isTwoWay && to.left < card.left) return null;
              return (
                to && (
                  <path
                    key={`${card.id} ${row}`}
                    data-shown={card.id === shown}
                    data-next-level={!exit.to}
                    d={curve(portOf(card, row), {
                      x: to.left,
                      y: arrival < 0 ? to.top + HEAD / 2 : portOf(to, arrival).y,
                    })}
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
              {exits.length === 0 && (
                <p
                  className="floor-no-exit"
                  title="Place a thing whose rule has a “goto” or a “win” in one of its rooms"
                >
                  no exit placed
                </p>
              )}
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
    <FloorPlan rooms={rooms} span={4} />
  );
}
