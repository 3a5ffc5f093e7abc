/** The entry of an exported game. */
import { unpackPlacements, type PackedContent } from '../game/pack-placements.ts';
import { mountPlayer } from './mount-player.ts';
import { pauseOnBackGesture } from './touch/pause-on-back-gesture.ts';

function boot(): void {
  const element = document.getElementById('game');
  const text = document.getElementById('roomwright-content')?.textContent;
  if (!element || !text) throw new Error('This page lacks #game or #roomwright-content, so it has no game to play.');
  Object.assign(element.style, { position: 'fixed', inset: '0', outline: 'none' });
  const player = mountPlayer(element, {
    content: unpackPlacements(JSON.parse(text) as PackedContent),
    onLanguage(language, title) {
      document.documentElement.lang = language;
      document.title = title;
    },
  });
  player.focus();
  pauseOnBackGesture(element, player);
}

if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', boot);
else boot();
