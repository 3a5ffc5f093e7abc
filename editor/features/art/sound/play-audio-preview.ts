/** Plays one sound or piece of music at a time, through the game's own mixer. */
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Game } from '../../../../engine/game/game.ts';
import { Mixer } from '../../../../engine/view/audio/mixer.ts';
import { audio } from '../../../../engine/view/audio/synthesise-and-decode.ts';
import { editor } from '../../../base/store/editor-instance.ts';

const mixer = new Mixer((message) => editor.notify(message));
const looping = createStore<string | undefined>(() => undefined);
/** The game whose music loops, if not the open one. */
let loopingFrom: Game | undefined;

async function whenAudible(play: () => void): Promise<void> {
  mixer.unlock();
  await audio().resume();
  play();
}

function follow(): void {
  const game = loopingFrom ?? editor.store.getState().game;
  if (game) mixer.loop(game, looping.getState());
}

editor.store.subscribe((now, before) => {
  if (looping.getState() === undefined) return;
  if (now.route !== before.route || now.preview.focused) loopMusic(undefined);
  else if (now.game !== before.game) follow();
});

export function playSound(id: string, from?: Game): void {
  void whenAudible(() => {
    const game = from ?? editor.store.getState().game;
    if (game) mixer.play(game, id);
  });
}

/** It follows edits, and stops when another page opens or the preview is played. */
export function loopMusic(id: string | undefined, from?: Game): void {
  loopingFrom = from;
  looping.setState(id, true);
  void whenAudible(follow);
}

export function useLooping(): string | undefined {
  return useStore(looping);
}
