/** What follows what: a floor's `next`, and the things in its rooms that lead to a floor of their own. */
import type { Game } from '../../engine/game/game.ts';
import type { Placement } from '../../schemas/room.ts';

export interface Exit {
  label: string;
  /** Without it, the exit wins the game. */
  to: string | undefined;
  /** Without it, the exit is only an entry of `next`. */
  thing?: { room: string; index: number; leadsTo: string | undefined };
}

function isExit(game: Game, { is, leadsTo }: Placement): boolean {
  const actions = Object.values(game.actors.get(is ?? '')?.rules ?? {}).flatMap((rule) => rule.then);
  return leadsTo !== undefined || actions.some((action) => action.do === 'goto' && action.floor === undefined);
}

export function exitsOf(game: Game, id: string): Exit[] {
  const { rooms = [], next = [] } = game.floors.get(id) ?? {};
  const things = [...new Set(rooms.map(({ room }) => room))].flatMap((room) =>
    (game.rooms.get(room)?.things ?? []).flatMap((thing, index): Exit[] => {
      const { name, is = 'exit', leadsTo } = thing;
      return isExit(game, thing)
        ? [{ label: name ?? is, to: leadsTo ?? next.at(0), thing: { room, index, leadsTo } }]
        : [];
    }),
  );
  const others = [...new Set(next)].filter((to) => !things.some((exit) => exit.to === to));
  return [...things, ...others.map((to) => ({ label: 'next', to }))];
}

/** The floor's `next` and the thing's `leadsTo`, once an exit leads elsewhere. Without an exit, one is added. */
export function redirected(
  game: Game,
  id: string,
  exit: Exit | undefined,
  to: string | undefined,
): { next: string[]; leadsTo: string | undefined } {
  const before = game.floors.get(id)?.next ?? [];
  const sharers = exitsOf(game, id).filter((other) => other.to === exit?.to).length;
  const dropped = sharers > 1 ? undefined : exit?.to;
  const next = [...new Set([...before.map((floor) => (floor === dropped ? to : floor)), to])].filter(
    (floor) => floor !== undefined,
  );
  // A thing that follows the floor's first `next` goes on doing so while that is right.
  return { next, leadsTo: exit?.thing?.leadsTo === undefined && next[0] === to ? undefined : to };
}

/** The floors in columns, by how many exits they are from the first. Those that it never leads to start new rows. */
export function columnsOf(game: Game, exits: ReadonlyMap<string, readonly Exit[]>): string[][] {
  const depths = new Map<string, number>();
  const ledTo = new Set([...exits.values()].flat().map(({ to }) => to));
  const ids = [...game.floors.keys()];
  for (const root of [game.settings.firstFloor, ...ids.filter((id) => !ledTo.has(id)), ...ids]) {
    if (depths.has(root) || !game.floors.has(root)) continue;
    const found = new Map([[root, 0]]);
    for (const [id, depth] of found)
      for (const { to = '' } of exits.get(id) ?? [])
        if (game.floors.has(to) && !found.has(to) && !depths.has(to)) found.set(to, depth + 1);
    for (const [id, depth] of found) depths.set(id, depth);
  }
  const columns: string[][] = [];
  for (const [id, depth] of depths) (columns[depth] ??= []).push(id);
  return columns;
}
