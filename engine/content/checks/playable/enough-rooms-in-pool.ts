import type { Game } from '../../../game/game.ts';
import { ContentError, planFloor, poolOf } from '../../../sim/index.ts';
import type { GameProblem } from '../index.ts';

/** The seeds that are tried. A pool that is too small fails on any seed, but doors that seldom fit may fail on few. */
const SEEDS = 25;

const answers = new WeakMap<object, { rooms: unknown; pool: string; message: string | undefined }>();

/** Each generated floor can be built from the rooms in its pool. */
export function* checkPools(game: Game): Iterable<GameProblem> {
  for (const [id, { generate }] of game.floors) {
    if (!generate) continue;
    let answer = answers.get(generate);
    if (answer?.rooms !== game.rooms) {
      const pool = poolOf(game, id)
        .map(({ role, doors, mirrors }) => `${role} ${doors.join()} ${mirrors}`)
        .join('\n');
      const message = answer?.pool === pool ? answer.message : failureOf(game, id);
      answers.set(generate, (answer = { rooms: game.rooms, pool, message }));
    }
    if (answer.message) yield { kind: 'floors', id, path: ['generate'], message: answer.message };
  }
}

function failureOf(game: Game, floor: string): string | undefined {
  try {
    for (let seed = 1; seed <= SEEDS; seed++) planFloor(game, floor, seed);
    return undefined;
  } catch (error) {
    if (error instanceof ContentError) return error.message.replace(/^The/, 'the');
    throw error;
  }
}
