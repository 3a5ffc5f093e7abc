import { MEANINGS, type Meaning } from '../../../schemas/import-metadata.ts';
import type { WorkBudget } from '../work-budget.ts';
import type { Clue, MapLevel, LevelObject } from '../read/level-types-and-geometry.ts';
import { readClue, type ClueRules } from './terrain-clue-meaning.ts';
import { coverBox, coverShape, type CellVisitor } from './cells-covered-by-shape.ts';

/** One line of a mapping: something in the map, and what it is taken for. */
export interface TerrainChoice {
  key: string;
  of: Clue['of'];
  meaning: Meaning;
  cells: number;
}

export interface TerrainGuess {
  /** An index into `MEANINGS` for each cell, row by row. */
  cells: Uint8Array;
  choices: TerrainChoice[];
  /** The objects that became terrain. */
  shapes: Set<LevelObject>;
  /** The topmost tile or value in a cell. */
  clueAt: (cell: number) => Clue | undefined;
}

const CELL_EFFORT = 4;
const SOLID = MEANINGS.indexOf('solid');

/**
 * A cell is what the topmost layer that means anything there says. "Platform" is one-way where something else makes the walls,
 * and is the walls where nothing does.
 */
export function guessTerrain(
  level: MapLevel,
  rules: Omit<ClueRules, 'platforms'>,
  mayBeTerrain: (object: LevelObject) => boolean,
  budget: WorkBudget,
): TerrainGuess {
  const guess = coverLevel(level, { ...rules, platforms: 'platform' }, mayBeTerrain, budget);
  const isAllOneWay = !guess.cells.includes(SOLID) && guess.cells.includes(MEANINGS.indexOf('platform'));
  return isAllOneWay ? coverLevel(level, { ...rules, platforms: 'solid' }, mayBeTerrain, budget) : guess;
}

function coverLevel(
  level: MapLevel,
  rules: ClueRules,
  mayBeTerrain: (object: LevelObject) => boolean,
  budget: WorkBudget,
): TerrainGuess {
  const cells = new Uint8Array(level.width * level.height);
  const topmost = new Array<Clue | undefined>(cells.length);
  const choices = new Map<string, TerrainChoice>();
  const takers = new Map<Clue, { take: CellVisitor; meaning: Meaning; count: number; chain: Clue[] }>();
  const shapes = new Set<LevelObject>();

  function takerOf(clue: Clue, isObject: boolean): { take: CellVisitor; meaning: Meaning } {
    const known = takers.get(clue);
    if (known) return known;
    const { meaning, isVague, links } = readClue(clue, isObject, rules);
    const chain = links.map((link) => link.clue);
    budget.spend(chain.reduce((sum, { words }) => sum + 64 + words.length * 256, 0));
    for (const {
      clue: { key, of },
      meaning: own,
    } of links)
      if ((choices.get(key)?.meaning ?? 'none') === 'none') choices.set(key, { key, of, meaning: own, cells: 0 });
    const number = MEANINGS.indexOf(meaning);
    const taker = {
      meaning,
      chain,
      count: 0,
      take(cell: number): void {
        budget.spend(CELL_EFFORT);
        taker.count++;
        if (clue.of === 'tile' || clue.of === 'value') topmost[cell] = clue;
        if (meaning !== 'none' && !(isVague && cells[cell] === SOLID)) cells[cell] = number;
      },
    };
    takers.set(clue, taker);
    return taker;
  }

  for (const layer of level.layers) {
    if (layer.is === 'tiles') {
      layer.clues?.each((clue, x, y, width, height) => coverBox(level, x, y, width, height, takerOf(clue, false).take));
      continue;
    }
    for (const object of layer.objects) {
      if (object.shape === 'point' || object.shape === 'text' || !mayBeTerrain(object)) continue;
      const { take, meaning } = takerOf(object.clue, true);
      coverShape(level, object, budget, take);
      if (meaning !== 'none') shapes.add(object);
    }
  }
  for (const { chain, count } of takers.values())
    for (const choice of chain.flatMap(({ key }) => choices.get(key) ?? [])) choice.cells += count;
  return { cells, choices: [...choices.values()], shapes, clueAt: (cell) => topmost[cell] };
}
