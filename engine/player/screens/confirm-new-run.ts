import { make } from '../make-elements.ts';
import type { Word } from '../words/english.ts';
import type { ScreenHost } from './screen-host-type.ts';
import { button, choices } from './menu-stack.ts';

/** Does something that replaces the saved run, after asking if there is one. Going back is the first choice. */
export function confirmNewRun(host: ScreenHost, question: Word, act: () => void): void {
  // A restart is about this tab's own run, so it must not take over what another tab saved.
  if (host.run.beginning.trial && host.saves.run.look() === null) return act();
  host.menu.open(() => {
    const { words } = host.look;
    return {
      name: 'sure',
      label: words.word(question),
      children: [
        make('h2', 'heading', words.word(question)),
        make('p', 'quiet', words.word(question === 'askRestartFloor' ? 'floorIsLost' : 'runIsLost')),
        choices(
          button(words.word('back'), () => host.menu.close()),
          button(words.word('startOver'), act),
        ),
      ],
    };
  });
}
