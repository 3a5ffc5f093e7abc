/** Whether a weapon, an ability or an item opens a cell of terrain, as a bomb opens a cracked wall. */
import { cellUnder, heroOf, makeInput, NO_INPUT, step, terrainOf, type Input, type Point } from '../../sim/index.ts';
import type { Perception } from '../perception.ts';
import { forkForTrial, putAt, takeUp, unlessBroken } from './fork-for-trial.ts';

/** Something that he can set off: with a control, or else from the inventory. */
export interface Tool {
  name: string;
  control?: string;
}

const WAITS_FOR = 300;

/** The input that sets a tool off towards a point, from a standstill. */
export function inputOfTool({ name, control }: Tool, along: Point, at: Point): Input {
  const input = makeInput(control === undefined ? [] : [control], at, { x: along.x / 8, y: along.y / 8 });
  return control === undefined ? { ...input, choices: [{ do: 'consume', what: name }] } : input;
}

/** The ticks that it takes to open the cell, if it does. He stands at `from`, and faces `along`. */
export function tryOpening(view: Perception, tool: Tool, cell: Point, from: Point, along: Point): number | undefined {
  const { game, terrain } = view;
  const world = forkForTrial(view, []);
  const hero = heroOf(world);
  putAt(hero, from);
  takeUp(game, world, tool.name, along);
  const shut = cellUnder(terrain, cell.x, cell.y);
  return unlessBroken(() => {
    for (let tick = 0; tick < WAITS_FOR; tick++) {
      step(game, world, tick === 0 ? inputOfTool(tool, along, cell) : NO_INPUT);
      if (cellUnder(terrainOf(game, world), cell.x, cell.y) !== shut) return tick;
    }
    return undefined;
  }, undefined);
}
