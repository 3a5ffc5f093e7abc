/** What a game's route file exports, and the recording of it as playtests. */
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readGameFiles } from '../../cli/game-folder.ts';
import { isPlaytest } from '../../cli/load-game.ts';
import { problemLine } from '../../cli/problems.ts';
import { replaceFile } from '../../cli/write-file.ts';
import { formatValue } from '../../engine/content/format.ts';
import { createLoader } from '../../engine/content/load.ts';
import { pathOf } from '../../engine/content/paths.ts';
import { isError } from '../../engine/content/problem.ts';
import { linkGame, type Game } from '../../engine/game/game.ts';
import { recordingOf } from '../../engine/playtest/record.ts';
import { playLegs, type Leg } from '../../engine/playtest/route/legs.ts';
import { runPlaytest } from '../../engine/playtest/run.ts';
import { startWorld, type Setup } from '../../engine/sim/start.ts';
import { heroOf } from '../../engine/sim/things.ts';
import { toMs } from '../../engine/sim/time.ts';
import type { Playtest } from '../../schemas/playtest.ts';

export type { Leg };

/** A playtest whose inputs are worked out from legs. */
export interface Route extends Pick<Setup, 'seed' | 'floor' | 'hero'>, Partial<Pick<Playtest, 'watch'>> {
  /** The playtest's id. */
  name: string;
  notes?: string;
  room?: string;
  legs: Leg[];
  /** Without it, that the game is won. */
  expect?: Playtest['expect'];
}

/** Loads the game with this text as its only playtest, or says what is wrong. */
type Load = (name: string, text: string) => { game: Game; playtest: Playtest } | string;

function loaderOf(root: string): Load {
  const files = [...readGameFiles(root).files].filter(([path]) => !isPlaytest(path));
  const load = createLoader();
  return (name, text) => {
    const { content, problems } = load(
      new Map<string, Uint8Array | string>([...files, [pathOf('playtests', name), text]]),
    );
    if (content) return { game: linkGame(content), playtest: content.playtests[name] };
    return [
      'The game or the route has errors.',
      ...problems.filter(isError).map((problem) => problemLine(root, problem)),
    ].join('\n');
  };
}

/** Writes the playtest only once its text has been replayed and has passed. */
function record(root: string, load: Load, route: Route): { passed: boolean; message: string } {
  const { name, notes, legs, watch, expect = ["outcome == 'won'"], ...setup } = route;
  const bare = load(name, formatValue({ ...setup, watch, expect }));
  if (typeof bare === 'string') return { passed: false, message: bare };
  const world = startWorld(bare.game, bare.playtest);
  const { inputs, failure } = playLegs(bare.game, world, legs);
  if (failure !== null) return { passed: false, message: failure };
  const text = formatValue({
    notes: [notes, 'Recorded by "npm run routes".'].join(' ').trim(),
    ...setup,
    ...recordingOf(bare.game, inputs),
    watch,
    expect,
  });
  const whole = load(name, text);
  if (typeof whole === 'string') return { passed: false, message: whole };
  const path = pathOf('playtests', name);
  const { failures } = runPlaytest(whole.game, whole.playtest, path);
  if (failures.length > 0) return { passed: false, message: `Its replay fails: ${failures.join('; ')}` };
  mkdirSync(dirname(join(root, path)), { recursive: true });
  replaceFile(join(root, path), text);
  const { life, maxLife } = heroOf(world).stats;
  return {
    passed: true,
    message: `${(toMs(inputs.length) / 1000).toFixed(1)} s of play, ${life} of ${maxLife} life left`,
  };
}

/** Records the routes with these names, or all of them, and returns whether every one was written. */
export function recordRoutes(root: string, routes: readonly Route[], names: readonly string[]): boolean {
  const unknown = names.find((name) => !routes.some((route) => route.name === name));
  if (unknown !== undefined) {
    console.error(`There is no route "${unknown}". There are: ${routes.map(({ name }) => name).join(', ')}.`);
    return false;
  }
  const load = loaderOf(root);
  let allPassed = true;
  for (const route of routes.filter(({ name }) => names.length === 0 || names.includes(name))) {
    const { passed, message } = record(root, load, route);
    console.log(`${passed ? 'ok    ' : 'FAILED'} ${route.name}: ${message}`);
    allPassed &&= passed;
  }
  return allPassed;
}
