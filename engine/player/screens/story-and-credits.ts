import type { Text } from '../../../schemas/fields.ts';
import { make } from '../make-elements.ts';
import type { ScreenHost } from './screen-host-type.ts';
import { button, choices, type Screen } from './menu-stack.ts';
import { backdropOf } from './backdrop.ts';

/** Shows pages in turn, and then goes on. With none it goes on at once. */
export function showStory(
  host: ScreenHost,
  name: 'opening' | 'ending',
  pages: readonly Text[],
  done: () => void,
  page = 0,
): void {
  if (page >= pages.length) return done();
  host.menu.show(() => {
    const { words } = host.look;
    const text = words.text(pages[page]) ?? '';
    const dots = pages.map((_, i) => make('span', i === page ? 'dot lit' : 'dot'));
    return {
      name,
      label: words.text(host.look.game.settings.title) ?? '',
      backdrop: backdropOf(host.look, name === 'opening' ? 'title' : 'victory'),
      children: [
        make('p', 'page', ...host.look.withKeys(text)),
        pages.length > 1 && make('div', 'dots', ...dots),
        make(
          'div',
          'choices across',
          button(words.word('next'), () => showStory(host, name, pages, done, page + 1)),
          page + 1 < pages.length && button(words.word('skip'), done),
        ),
      ],
      back: done,
    };
  });
}

export function creditsScreen(host: ScreenHost, done: () => void, label: 'back' | 'next'): Screen {
  const { game, words } = host.look;
  const lines = game.settings.screens.credits.map((line) => make('p', '', words.text(line)));
  const roll = make('div', 'roll scrolls', ...lines);
  roll.tabIndex = 0;
  return {
    name: 'credits',
    label: words.word('credits'),
    backdrop: backdropOf(host.look, 'victory'),
    children: [make('h2', 'heading', words.word('credits')), roll, choices(button(words.word(label), done))],
    back: done,
  };
}
