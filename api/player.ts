import { mountPlayer as mount } from '../engine/player/mount-player.ts';
import { contentOf } from './opaque-game.ts';
import type * as Api from './types/player.js';

export const mountPlayer: typeof Api.mountPlayer = (element, game): Api.Player => {
  const { setContent, setPaused, focus, dispose } = mount(element, { content: contentOf(game) });
  return { setGame: (next) => setContent(contentOf(next)), setPaused, focus, dispose };
};
