import type { Game } from '../../game/game.ts';
import type { Setup } from '../../sim/index.ts';
import { make } from '../make-elements.ts';
import { Run } from '../current-run.ts';
import { floorAfterSkip } from '../storage/progress.ts';
import type { Word } from '../words/english.ts';
import { controlsLegend } from './controls.ts';
import { confirmNewRun } from './confirm-new-run.ts';
import type { ScreenHost } from './screen-host-type.ts';
import { levelsScreen } from './level-selector.ts';
import { button, choices, type Screen } from './menu-stack.ts';
import { optionsScreen } from './options.ts';
import { savingWarning } from './saving-warning.ts';
import { creditsScreen, showStory } from './story-and-credits.ts';
import { backdropOf } from './backdrop.ts';

/** A number is used as it is, so that a seed from an end screen can be typed back. Any other text is hashed. */
function seedFrom(text: string): number | undefined {
  const typed = text.trim();
  if (typed === '') return undefined;
  if (/^\d{1,9}$/.test(typed)) return Number(typed);
  return Array.from(typed).reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 1e9, 7);
}

function seedScreen(host: ScreenHost): Screen {
  const { game, words } = host.look;
  const input = Object.assign(make('input', 'field'), { type: 'text', maxLength: 24, spellcheck: false });
  input.ariaLabel = words.word('seed');
  const start = (): void => {
    const seed = seedFrom(input.value);
    const floor = floorAfterSkip(game, host.saves.progress.read());
    confirmNewRun(host, 'askNewRun', () => host.begin({ seed, floor }));
  };
  return {
    name: 'seed',
    label: words.word('seed'),
    children: [
      make('h2', 'heading', words.word('seed')),
      make('p', 'quiet', words.word('seedHelp')),
      input,
      choices(
        button(words.word('start'), start),
        button(words.word('back'), () => host.menu.close()),
      ),
    ],
  };
}

/** What is seen behind the title. It is never stepped. */
export function titleScene(game: Game): Run {
  return Run.begin(game, { setup: { room: game.settings.screens.title.room }, trial: true });
}

export function titleScreen(host: ScreenHost, notice?: Word): Screen {
  const { look, menu, saves } = host;
  const { game, words } = look;
  const { screens, firstFloor } = game.settings;
  const title = words.text(game.settings.title) ?? '';
  const subtitle = words.text(screens.title.subtitle);
  const saved = saves.run.look() !== null;
  const skipTo = floorAfterSkip(game, saves.progress.read());
  const begin = (setup: Setup): void => showStory(host, 'opening', screens.opening, () => host.begin(setup));
  const opens = (word: Word, screen: () => Screen): HTMLElement => button(words.word(word), () => menu.open(screen));
  const skipped = words.name(firstFloor, game.floors.get(firstFloor));
  return {
    name: 'title',
    label: title,
    backdrop: backdropOf(look, 'title'),
    children: [
      make('header', '', make('h1', 'name', title), subtitle && make('p', 'subtitle', subtitle)),
      choices(
        saved && button(words.word('continue'), () => host.continueRun()),
        button(words.word(saved ? 'newRun' : 'play'), () => confirmNewRun(host, 'askNewRun', () => begin({}))),
        skipTo &&
          button(words.word('skipFloor', { floor: skipped }), () =>
            confirmNewRun(host, 'askNewRun', () => host.begin({ floor: skipTo })),
          ),
        screens.levels && opens('levels', () => levelsScreen(host)),
        screens.title.seeds && opens('fromSeed', () => seedScreen(host)),
        opens('options', () => optionsScreen(host)),
        screens.credits.length > 0 && opens('credits', () => creditsScreen(host, () => menu.close(), 'back')),
      ),
      savingWarning(host, notice),
      controlsLegend(look),
    ],
  };
}
