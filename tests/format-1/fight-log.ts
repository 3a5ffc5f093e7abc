/** How `fight.json` was played and written down. */

/** The hero walks into the shut gate, and throws at the spitter. */
export const HELD = ['right', 'throw'];
export const AIM = { x: 150, y: 24 };

interface Logged {
  type: string;
  from?: { name: string } | null;
  to?: { name: string };
  amount?: number;
}

export function linesOf(tick: number, events: readonly Logged[]) {
  return events.map(({ type, from, to, amount }) =>
    [tick, type, from?.name, to?.name, amount].filter((part) => part !== undefined).join(' '),
  );
}
