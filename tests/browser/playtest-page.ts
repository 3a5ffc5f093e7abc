/** The entry of a script that runs a playtest in a page. */
import type { Content } from '../../schemas/content.ts';
import { linkGame } from '../../engine/game/game.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';

export function run(content: Content, id: string) {
  return runPlaytest(linkGame(content), content.playtests[id], `playtests/${id}.json`);
}
