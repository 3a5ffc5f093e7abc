import { controlsInUse, opensScreen } from '../control-bindings.ts';
import { make } from '../make-elements.ts';
import { mapScreen } from '../map/map-screen.ts';
import { controlsLegend } from './controls.ts';
import { summary } from './end-of-run.ts';
import { confirmNewRun } from './confirm-new-run.ts';
import type { ScreenHost } from './screen-host-type.ts';
import { inventoryScreen } from './inventory.ts';
import { button, choices, type Screen } from './menu-stack.ts';
import { optionsScreen } from './options.ts';
import { savingWarning } from './saving-warning.ts';

export function pauseScreen(host: ScreenHost): Screen {
  const { look, menu } = host;
  const { game, words } = look;
  const question = game.settings.screens.death.restart === 'floor' ? 'askRestartFloor' : 'askNewRun';
  // A trial is never saved, so restarting it loses nothing.
  const restart = (): void =>
    host.run.beginning.trial ? host.restart() : confirmNewRun(host, question, () => host.restart());
  return {
    name: 'paused',
    label: words.word('paused'),
    children: [
      make('h2', 'heading', words.word('paused')),
      game.settings.screens.title.seeds && summary(host),
      choices(
        button(words.word('resume'), () => host.resume()),
        controlsInUse(game).includes('inventory') &&
          button(words.word('inventory'), () => menu.open(() => inventoryScreen(host))),
        opensScreen(game, 'map') && button(words.word('map'), () => menu.open(() => mapScreen(host))),
        button(words.word('options'), () => menu.open(() => optionsScreen(host))),
        button(words.word('restart'), restart),
        button(words.word('backToMenu'), () => host.toTitle()),
      ),
      savingWarning(host),
      controlsLegend(look),
    ],
    back: () => host.resume(),
  };
}
