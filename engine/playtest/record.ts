import type { PlaytestInput } from '../../schemas/playtest.ts';
import type { Game } from '../game/game.ts';
import type { Input } from '../sim/input.ts';
import { placeOf } from '../sim/terrain.ts';
import { toMs } from '../sim/time.ts';
import type { Point } from '../sim/world.ts';

function differs(a: Point | null, b: Point | null | undefined): a is Point {
  return a !== null && (a.x !== b?.x || a.y !== b.y);
}

/** Writes the input of each tick as a playtest's `inputs`, which replay it exactly. */
export function writeInputs(game: Game, ticks: readonly Input[]): PlaytestInput[] {
  const written: PlaytestInput[] = [];
  ticks.forEach(({ held, aim, move }, tick) => {
    const atMs = toMs(tick);
    const before = tick > 0 ? ticks[tick - 1] : undefined;
    if (differs(aim, before?.aim)) written.push({ atMs, aim: placeOf(game, aim) });
    const stick = move ?? (before?.move ? { x: 0, y: 0 } : null);
    if (differs(stick, before?.move)) written.push({ atMs, move: [stick.x, stick.y] });
    for (const control of held) {
      if (before?.held.includes(control)) continue;
      let until = tick + 1;
      while (ticks[until]?.held.includes(control)) until += 1;
      written.push(until === tick + 1 ? { atMs, press: control } : { atMs, hold: control, forMs: toMs(until) - atMs });
    }
  });
  return written;
}
