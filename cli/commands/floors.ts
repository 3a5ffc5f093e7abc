import type { Problem } from '../../engine/content/load.ts';
import { numberFrom } from '../../engine/content/parse-typed-number.ts';
import { pathOf } from '../../engine/content/classify-file-paths.ts';
import { fileProblem } from '../../engine/content/problem.ts';
import { linkGame } from '../../engine/game/game.ts';
import { counted } from '../../engine/game/plural.ts';
import { ContentError, planFloor, type RoomPlan } from '../../engine/sim/index.ts';
import { chooseById } from '../find-definition-by-id.ts';
import { gameRoot } from '../read-game-folder.ts';
import { loadPlayable } from '../load-game.ts';
import { CallError, type Outcome } from '../command-outcome-and-errors.ts';
import { inGame, problemLine } from '../format-problems.ts';
import { startProgress } from '../progress-line.ts';

const MOST_SEEDS = 100_000;

interface ListedRoom {
  id: number;
  template: string;
  role: string;
  doors: number[];
  at: [number, number];
  mirrored: boolean;
  hidden: boolean;
}

interface ListedFloor {
  seed: number;
  floor: string;
  rooms: ListedRoom[];
}

function parseSeeds(text: string): number[] {
  if (/(^|[,.])\d{1,3},0\d\d(?!\d)/.test(text))
    throw new CallError(`--seeds reads a comma as "and", so write thousands without one, not as in "${text}".`);
  const seeds: number[] = [];
  for (const part of text.split(',')) {
    const ends = part.split(/\.{2,}/).map((end) => numberFrom(end, { min: -1e15, max: 1e15, whole: true }) ?? NaN);
    const [first, last = first] = ends;
    if (ends.length > 2 || !(first <= last))
      throw new CallError(`--seeds takes whole numbers and rising ranges, such as 7 or 1..500, not "${part}".`);
    if (seeds.length + last - first >= MOST_SEEDS)
      throw new CallError(`--seeds takes at most ${MOST_SEEDS.toLocaleString('en')} seeds at a time.`);
    for (let seed = first; seed <= last; seed++) seeds.push(seed);
  }
  return seeds;
}

function listRoom({ template, role, doors, x, y, mirrored, hidden }: RoomPlan, id: number): ListedRoom {
  return { id, template, role, doors: [...new Set(doors.map(({ to }) => to))], at: [x, y], mirrored, hidden };
}

function describe({ seed, floor, rooms }: ListedFloor): string[] {
  const widest = rooms.reduce((most, { template }) => Math.max(most, template.length), 0);
  return [
    `${floor}, seed ${seed}: ${counted(rooms.length, 'room')}`,
    ...rooms.map(({ id, template, role, doors }) =>
      `${String(id).padStart(4)}  ${template.padEnd(widest)}  ${role.padEnd(8)}  ${doors.length > 0 ? `doors to ${doors.join(', ')}` : ''}`.trimEnd(),
    ),
  ];
}

export function floors(folder: string, options: { seeds: string; floor?: string }): Outcome {
  const seeds = parseSeeds(options.seeds);
  const game = linkGame(loadPlayable(gameRoot(folder)).content);
  if (options.floor !== undefined) chooseById(game.floors, options.floor, 'floor');
  const ids =
    options.floor === undefined ? new Set([game.settings.firstFloor, ...game.floors.keys()]) : [options.floor];

  const listed: ListedFloor[] = [];
  // One for each floor, since a pool that is too small fails alike on every seed.
  const firstFailures = new Map<string, Problem>();
  const progress = startProgress();
  for (const [index, seed] of seeds.entries())
    for (const floor of ids) {
      progress.show(`laying out the floor "${floor}", seed ${index + 1} of ${seeds.length}`);
      try {
        listed.push({ seed, floor, rooms: planFloor(game, floor, seed).map(listRoom) });
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
        if (!firstFailures.has(floor))
          firstFailures.set(floor, fileProblem(pathOf('floors', floor), `with seed ${seed}: ${error.message}`));
      }
    }
  progress.end();
  const problems = [...firstFailures.values()];
  return {
    ok: problems.length === 0,
    json: { floors: listed, ...(problems.length > 0 && { problems: inGame(folder, problems) }) },
    lines: [...listed.flatMap(describe), ...problems.map((problem) => problemLine(folder, problem))],
  };
}
