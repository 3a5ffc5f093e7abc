import type { Game } from '../../engine/game/game.ts';
import { keepRun, recordStart, recordTick, storedVariables } from '../../engine/player/autosave.ts';
import { Run } from '../../engine/player/current-run.ts';
import { openSaves } from '../../engine/player/storage/open-saves.ts';
import { makeInput, type Choice, type Input, type Setup } from '../../engine/sim/index.ts';

/** A browser's storage, in which any number of tabs can play a game through the player's own saving code. */
export function browser(game: Game) {
  const data = new Map<string, string>();
  const storage = {
    full: false,
    getItem: (key: string) => data.get(key) ?? null,
    setItem(key: string, text: string) {
      if (storage.full) throw new DOMException('Full', 'QuotaExceededError');
      data.set(key, text);
    },
  };
  function openTab(content = game) {
    const saves = openSaves(() => storage, 'game');
    const kept = () => storedVariables(content, saves);
    const enter = (run: Run) => {
      recordStart(content, saves, run);
      const tick = (input: Input) => {
        run.advance(content, input);
        return recordTick(content, saves, run);
      };
      const tab = {
        run,
        saves,
        tick,
        choose: (choice: Choice) => run.choose(content, choice),
        save: () => keepRun(content, saves, run),
        restart: () => enter(run.again(content, undefined, kept())),
        holdUntil(controls: string[], done: (run: Run) => unknown) {
          for (let ticks = 0; !done(run); ticks++) {
            if (ticks > 3000) throw new Error('It never happened.');
            tick(makeInput(controls));
          }
          return tab;
        },
      };
      return tab;
    };
    return {
      saves,
      kept,
      begin: (setup: Setup = {}) => enter(Run.begin(content, { setup, trial: false }, kept())),
      continue: () => enter(Run.resume(content, saves.run.look()!, kept())!),
    };
  }
  return { data, storage, openTab };
}
