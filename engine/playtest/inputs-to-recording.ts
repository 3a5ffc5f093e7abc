import type { Playtest, PlaytestInput } from '../../schemas/playtest.ts';
import type { Game } from '../game/game.ts';
import { placeOf, toMs, type Input, type Point } from '../sim/index.ts';
import { contentHash } from './gameplay-hash.ts';

/** The fields that make a playtest a recording of these inputs. Add the set-up and what is expected. */
export function recordingOf(
  game: Game,
  ticks: readonly Input[],
): Required<Pick<Playtest, 'inputs' | 'forMs' | 'madeOn'>> {
  return { madeOn: contentHash(game.content), inputs: writeInputs(game, ticks), forMs: toMs(ticks.length) };
}

/** Whether a playtest is a recording that was made on content that played differently. */
export function isStale(game: Game, { madeOn }: Pick<Playtest, 'madeOn'>): boolean {
  return madeOn !== undefined && madeOn !== contentHash(game.content);
}

function differs(a: Point | null, b: Point | null | undefined): a is Point {
  return a !== null && (a.x !== b?.x || a.y !== b.y);
}

/** Writes the input of each tick as a playtest's `inputs`, which replay it exactly. */
export function writeInputs(game: Game, ticks: readonly Input[]): PlaytestInput[] {
  const written: PlaytestInput[] = [];
  ticks.forEach(({ held, aim, move, choices = [] }, tick) => {
    const atMs = toMs(tick);
    const before = tick > 0 ? ticks[tick - 1] : undefined;
    for (const choice of choices) written.push({ atMs, [choice.do]: choice.what });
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
