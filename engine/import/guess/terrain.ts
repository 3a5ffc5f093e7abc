import { MEANINGS, type Mapping, type Meaning } from '../../../schemas/imported.ts';
import { entryOf } from '../../picture/sprite.ts';
import type { Effort } from '../effort.ts';
import type { Clue, Level, LevelObject } from '../level.ts';
import { coverBox, coverShape, type Take } from './cover.ts';
import { meaningOfWords } from './words.ts';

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

const FORMS = { block: 'solid', ledge: 'platform' } as const;
const CELL_EFFORT = 4;

/**
 * A cell is what its topmost layer with an opinion says. Within a layer the narrowest clue decides (a tile, then its
 * sort, then the layer, then its groups), and a bare collision shape counts only if no name says otherwise.
 */
export function guessTerrain(
  level: Level,
  { side, terrain }: { side: boolean; terrain: Mapping['terrain'] },
  mayBeTerrain: (object: LevelObject) => boolean,
  effort: Effort,
): TerrainGuess {
  const cells = new Uint8Array(level.width * level.height);
  const topmost = new Array<Clue | undefined>(cells.length);
  const choices = new Map<string, TerrainChoice>();
  const takers = new Map<Clue, { take: Take; meaning: Meaning; count: number; chain: Clue[] }>();
  const shapes = new Set<LevelObject>();
  const said = (clue: Clue): Meaning | undefined => entryOf(terrain, clue.key) ?? meaningOfWords(clue, side);
  const formed = ({ form }: Clue): Meaning | undefined => form && (side ? FORMS[form] : 'solid');

  function takerOf(clue: Clue): { take: Take; meaning: Meaning } {
    const known = takers.get(clue);
    if (known) return known;
    const chain: Clue[] = [];
    for (let link: Clue | undefined = clue; link; link = link.wider) chain.push(link);
    effort.spend(chain.reduce((sum, { words }) => sum + 64 + words.length * 256, 0));
    const sayings = chain.map(said);
    const forms = chain.map((link, index) => (sayings[index] ? undefined : formed(link)));
    const meaning: Meaning = [...sayings, ...forms].find((one) => one !== undefined && one !== 'none') ?? 'none';
    for (const [index, { key, of }] of chain.entries()) {
      // A form that a name overruled is shown as saying nothing, so that the mapping given back means the same.
      const own = sayings[index] ?? (forms[index] === meaning ? meaning : 'none');
      if ((choices.get(key)?.meaning ?? 'none') === 'none') choices.set(key, { key, of, meaning: own, cells: 0 });
    }
    const number = MEANINGS.indexOf(meaning);
    const taker = {
      meaning,
      chain,
      count: 0,
      take(cell: number): void {
        effort.spend(CELL_EFFORT);
        taker.count++;
        if (clue.of === 'tile' || clue.of === 'value') topmost[cell] = clue;
        if (meaning !== 'none') cells[cell] = number;
      },
    };
    takers.set(clue, taker);
    return taker;
  }

  for (const layer of level.layers) {
    if (layer.is === 'tiles') {
      layer.clues?.each((clue, x, y, width, height) => coverBox(level, x, y, width, height, takerOf(clue).take));
      continue;
    }
    for (const object of layer.objects) {
      if (object.shape === 'point' || object.shape === 'text' || !mayBeTerrain(object)) continue;
      const { take, meaning } = takerOf(object.clue);
      coverShape(level, object, effort, take);
      if (meaning !== 'none') shapes.add(object);
    }
  }
  for (const { chain, count } of takers.values())
    for (const choice of chain.flatMap(({ key }) => choices.get(key) ?? [])) choice.cells += count;
  return { cells, choices: [...choices.values()], shapes, clueAt: (cell) => topmost[cell] };
}
