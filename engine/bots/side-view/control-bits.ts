/** The controls that are down, as the bits of a number, since a bot works them out millions of times. */
import type { Game } from '../../game/game.ts';
import { makeInput, type Input } from '../../sim/index.ts';

export const [LEFT, RIGHT, UP, DOWN, JUMP, INTERACT] = [1, 2, 4, 8, 16, 32];
const FIRST = ['left', 'right', 'up', 'down', 'jump', 'interact'];
const MOST_BITS = 31;

const byGame = new WeakMap<Game, { names: string[]; inputs: Map<number, Input> }>();

function tableOf(game: Game): { names: string[]; inputs: Map<number, Input> } {
  let table = byGame.get(game);
  if (table) return table;
  const used = [...game.effects.values()].flatMap(({ use }) => use?.control ?? []);
  const names = new Set([...FIRST, ...used, ...game.controls.keys()]);
  byGame.set(game, (table = { names: [...names].slice(0, MOST_BITS), inputs: new Map() }));
  return table;
}

export function bitOf(game: Game, control: string): number {
  const at = tableOf(game).names.indexOf(control);
  return at < 0 ? 0 : 1 << at;
}

export function bitOfWay(way: number): number {
  return way > 0 ? RIGHT : way < 0 ? LEFT : 0;
}

/** A control that the game doesn't have is left out. */
export function inputOf(game: Game, bits: number): Input {
  const { names, inputs } = tableOf(game);
  let input = inputs.get(bits);
  if (input) return input;
  inputs.set(bits, (input = makeInput(names.filter((name, at) => bits & (1 << at) && game.controls.has(name)))));
  return input;
}
