import { portrait } from '../../picture/sprite-frame-pictures.ts';
import type { Presentation } from '../apply-player-options.ts';
import { make, pixels } from '../make-elements.ts';

/** The picture behind one of the game's screens, if it has one. */
export function backdropOf({ game }: Presentation, screen: 'title' | 'death' | 'victory'): HTMLElement | undefined {
  const { picture } = game.settings.screens[screen];
  if (picture === undefined) return undefined;
  const canvas = pixels(portrait(game, picture, picture));
  canvas.style.width = canvas.style.height = '100%';
  return make('div', 'backdrop', canvas);
}
