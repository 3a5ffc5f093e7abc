import type { Mapping } from '../../../schemas/import-metadata.ts';
import type { Game } from '../../game/game.ts';
import type { WorkBudget } from '../work-budget.ts';
import { objectsOf, type MapLevel, type LevelObject } from '../read/level-types-and-geometry.ts';
import { MARKER, objectMatcher } from './guess-objects.ts';
import { guessTerrain, type TerrainGuess } from './guess-terrain.ts';

/** What a level is taken to mean in a game. */
export interface Guess {
  terrain: TerrainGuess;
  /** For each object an actor's or an item's id, `START` or `MARKER`. */
  matches: Map<LevelObject, string>;
}

/** Gives the function that guesses at a level, with the designer's corrections laid over it. */
export function guesser(game: Game, { terrain, objects }: Mapping, budget: WorkBudget): (level: MapLevel) => Guess {
  const match = objectMatcher(game, objects);
  return (level) => {
    const matches = new Map(objectsOf(level).map((object) => [object, match(object)]));
    const isUnmatched = (object: LevelObject): boolean => matches.get(object) === MARKER;
    return { matches, terrain: guessTerrain(level, { side: game.side, terrain }, isUnmatched, budget) };
  };
}
