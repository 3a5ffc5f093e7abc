/** A side-view game of one level, "marsh". Its hero clears a gap of five tiles, and no more. */
export function sideGame(room: object, more: Record<string, unknown> = {}): Record<string, unknown> {
  return {
    'game.json': { format: 1, title: 'Hop', view: 'side', hero: 'frog', firstFloor: 'marsh' },
    'heroes/frog.json': frog(300),
    'props/flag.json': { rules: { reach: { on: 'touch', then: [{ do: 'win' }] } } },
    'relics/wing.json': { modifiers: { airJumps: { add: 1 } } },
    'relics/pearl.json': {},
    'floors/marsh.json': { rooms: [{ room: 'bank' }] },
    'rooms/bank.json': room,
    ...more,
  };
}

export function frog(jump: number) {
  return { stats: { life: 3, speed: 100, jump, gravity: 900 } };
}

/** Two banks of five tiles on row 8, with the flag on the far one. */
export function gapRoom(tiles: number, things: object[] = []) {
  return {
    terrain: [...Array<string>(8).fill('.'.repeat(tiles + 10)), `#####${'.'.repeat(tiles)}#####`],
    start: [1, 7],
    things: [{ is: 'flag', at: [tiles + 8, 7] }, ...things],
  };
}
