import { make } from '../make-elements.ts';
import type { Word } from '../words/english.ts';
import { nameFromId } from '../words/localise.ts';
import { controlsScreen } from './controls.ts';
import type { ScreenHost } from './screen-host-type.ts';
import { button, choices, type Screen } from './menu-stack.ts';

function languageName(code: string): string {
  try {
    return nameFromId(new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code);
  } catch {
    return code;
  }
}

function slider(host: ScreenHost, option: 'sounds' | 'music'): HTMLElement {
  const input = Object.assign(make('input', 'slider'), { type: 'range', min: '0', max: '10' });
  const showShare = (): void => input.style.setProperty('--rw-share', String(input.valueAsNumber / 10));
  input.valueAsNumber = Math.round(host.look.options[option] * 10);
  showShare();
  input.addEventListener('input', () => {
    showShare();
    host.setOptions({ [option]: input.valueAsNumber / 10 }, true);
  });
  return make('label', 'button row', host.look.words.word(option), input);
}

function toggleFullScreen(element: HTMLElement): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : element.requestFullscreen();
  // The browser may refuse, as it does for a gamepad's press. The option then simply stays as it was.
  change.catch(() => undefined);
}

export function optionsScreen(host: ScreenHost): Screen {
  const { menu } = host;
  const { game, words, comfort } = host.look;
  const { languages } = game.settings;
  const row = (word: Word, value: string, pick: () => void): HTMLElement =>
    button([words.word(word), ' ', make('span', 'value', value)], pick, 'row');
  const toggle = (word: Word, on: boolean, pick: () => void): HTMLElement =>
    row(word, words.word(on ? 'on' : 'off'), pick);
  const nextLanguage = languages[(languages.indexOf(words.language) + 1) % languages.length];
  return {
    name: 'options',
    label: words.word('options'),
    children: [
      make('h2', 'heading', words.word('options')),
      make(
        'div',
        'panel rows scrolls',
        slider(host, 'sounds'),
        slider(host, 'music'),
        toggle('shake', comfort.shake, () => host.setOptions({ shake: !comfort.shake })),
        toggle('flashes', comfort.flashes, () => host.setOptions({ flashes: !comfort.flashes })),
        document.fullscreenEnabled &&
          toggle('fullScreen', document.fullscreenElement !== null, () => toggleFullScreen(host.element)),
        languages.length > 1 &&
          row('language', languageName(words.language), () => host.setOptions({ language: nextLanguage })),
        button(words.word('controls'), () => menu.open(() => controlsScreen(host)), 'row'),
      ),
      choices(button(words.word('back'), () => menu.close())),
    ],
  };
}
