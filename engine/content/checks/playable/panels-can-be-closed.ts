/** Answers each panel whose pages go round in a circle, to see that it closes. Only play shows what its actions do. */
import type { Game } from '../../../game/game.ts';
import { pagesReachedFrom } from '../../../game/panel-routes.ts';
import {
  arenaRoom,
  canLeave,
  ContentError,
  freshStream,
  LEAVE,
  makeChoice,
  readLine,
  shownPanel,
  startWorld,
} from '../../../sim/index.ts';
import type { GameProblem } from '../index.ts';

const MOST_ANSWERS = 3000;

/** The page that a player who tries every answer is still on in the end, if he is. */
function pageThatHolds(game: Game, panel: string): string | null {
  const world = startWorld(game, { room: arenaRoom(game), panel });
  const random = freshStream(world.seed, panel);
  for (let answers = 0; answers < MOST_ANSWERS; answers++) {
    const shown = shownPanel(game, world);
    if (!shown) return null;
    const open = shown.open.offers.filter(({ refusal }) => refusal === null).map(({ name }) => name);
    if (canLeave(shown)) open.push(LEAVE);
    if (shown.open.waitsFor === 'reading') readLine(game, world);
    else makeChoice(game, world, { do: 'choose', what: open[Math.floor(random() * open.length)] });
  }
  return world.panels.at(0)?.panel === panel ? world.panels[0].page : null;
}

export function* checkPanelsClose(game: Game): Iterable<GameProblem> {
  for (const [id, { pages }] of game.panels) {
    if (!Object.keys(pages).some((name) => pagesReachedFrom(pages, name).has(name))) continue;
    const problem = { kind: 'panels', id, severity: 'warning', part: 'key' } as const;
    try {
      const page = pageThatHolds(game, id);
      const message = `a hero who has only what he starts with can't close this panel: after ${MOST_ANSWERS} answers, its pages still lead round to this one. See that their actions can meet the condition that ends them, or add a choice that "closes".`;
      if (page !== null) yield { ...problem, path: ['pages', page], message };
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      yield { ...problem, path: ['pages'], message: `the game stops in this panel. ${error.message}` };
    }
  }
}
