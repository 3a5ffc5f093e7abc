import { make } from '../make-elements.ts';

const COLOURS = ['#ffd45e', '#ff6f7d', '#6fd8ff', '#9fe8b4', '#c9a0ff', '#fff4d6'];
const PIECES = 60;

/** Paper that falls over a screen a few times, and is then gone. */
export function confetti(): HTMLElement {
  const pieces = Array.from({ length: PIECES }, (_, i) => {
    const piece = make('i', '');
    Object.assign(piece.style, {
      left: `${((i + Math.random()) * 100) / PIECES}%`,
      background: COLOURS[i % COLOURS.length],
      animationDuration: `${2.2 + Math.random() * 1.8}s`,
      animationDelay: `${Math.random() * 2.5 - 1}s`,
    });
    piece.style.setProperty('--rw-drift', `${Math.random() * 8 - 4}em`);
    return piece;
  });
  return Object.assign(make('div', 'confetti', ...pieces), { ariaHidden: 'true' });
}
