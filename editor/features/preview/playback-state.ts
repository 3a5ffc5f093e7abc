import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { PickedThing } from './picked-thing.ts';

/** What changes as the preview plays. It is apart from the editor's store, which need not hear of every frame. */
export interface Playback {
  tick: number;
  start: number;
  end: number;
  /** Whether the timeline, a playtest or a bot has the controls. */
  replaying: boolean;
  /** Whether there is a part of the run that taking over has set aside. */
  restorable: boolean;
  seeking: boolean;
  recording: boolean;
  speed: number;
  invulnerable: boolean;
  boxes: boolean;
  /** Which way up the game shows on a phone, if it does. */
  phone: 'off' | 'sideways' | 'upright';
  /** Items and statuses that the hero starts with, beyond his own. */
  loadout: readonly string[];
  /** Whether a click on the game picks a thing, and the one that was picked. */
  picking: boolean;
  picked: PickedThing | null;
  /** Rises whenever the world may have changed. */
  version: number;
}

export const playback = createStore<Playback>(() => ({
  tick: 0,
  start: 0,
  end: 0,
  replaying: false,
  restorable: false,
  seeking: false,
  recording: false,
  speed: 1,
  invulnerable: false,
  boxes: false,
  phone: 'off',
  loadout: [],
  picking: false,
  picked: null,
  version: 0,
}));

export function usePlayback<T>(select: (state: Playback) => T): T {
  return useStore(playback, select);
}
