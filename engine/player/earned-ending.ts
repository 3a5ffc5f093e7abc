import type { Text } from '../../schemas/fields.ts';
import type { Game } from '../game/game.ts';
import { ownScope, type World } from '../sim/index.ts';

/** The first of the game's endings that this run has earned, or else the one that every run gets. */
export function earnedEnding(game: Game, world: World): { title: Text | undefined; pages: readonly Text[] } {
  const { title, ending, endings = {} } = game.settings.screens.victory;
  const scope = ownScope(game, world, world.things[0]);
  const earned = Object.values(endings).find((each) => scope.holds(each.if));
  return { title: earned?.title ?? title, pages: earned?.pages ?? ending };
}
