/** Tiny side-view games, drawn as pictures, for bots to play. */
import type { Skill } from '../../engine/bots/bot.ts';
import { playWithBot } from '../../engine/bots/play-with-bot.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Input } from '../../engine/sim/index.ts';
import type { Written } from '../content/game-files.ts';
import { SIDE, tinyGame } from '../support/tiny-game.ts';

export const on = (event: string, ...then: object[]) => ({ rules: { it: { on: event, then } } });
export const hero = (more: object) => ({ 'heroes/onin.json': { ...(SIDE['heroes/onin.json'] as object), ...more } });
const FILES: Written = {
  ...SIDE,
  'tilesets/yard.json': {
    legend: { H: { is: 'ladder' }, '=': { is: 'platform' }, '~': { swim: {} }, '%': { is: 'solid', becomes: '.' } },
  },
  'props/flag.json': on('touch', { do: 'win' }),
};

/** The hero starts at `@`, and `F` is a flag that wins. Other letters are the things in `key`. */
export function roomOf(picture: string[], key: Record<string, object> = {}) {
  const marks: Record<string, object> = { F: { is: 'flag' }, ...key };
  const cells = picture.flatMap((line, row) => Array.from(line, (mark, column) => ({ mark, at: [column, row] })));
  return {
    tileset: 'yard',
    terrain: picture.map((line) => Array.from(line, (mark) => (mark === '@' || marks[mark] ? '.' : mark)).join('')),
    start: cells.find(({ mark }) => mark === '@')?.at,
    things: cells.flatMap(({ mark, at }) => (marks[mark] ? [{ ...marks[mark], at }] : [])),
  };
}

export function gameOf(picture: string[], key: Record<string, object> = {}, files: Written = {}) {
  return tinyGame({ ...FILES, 'rooms/hall.json': roomOf(picture, key), ...files });
}

export function play(game: Game, skill: Skill = 'expert', seed = 1, limitMs = 30_000) {
  const inputs: Input[] = [];
  const run = playWithBot(game, { seed }, { skill, limitMs, onTick: (_, input) => inputs.push(input) });
  return { ...run, inputs, hero: run.world.things[0] };
}
