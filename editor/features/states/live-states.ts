import { useShallow } from 'zustand/react/shallow';
import { findPicked } from '../preview/picked-thing.ts';
import { usePlayback } from '../preview/playback-state.ts';
import { previewPlayer } from '../preview/start-and-control-preview.ts';

/** The states that an actor's things in the preview are in. If one of them is being inspected, only its state. */
export function useLiveStates(id: string): string[] {
  return usePlayback(
    useShallow(({ picked }) => {
      const world = previewPlayer()?.world;
      if (!world) return [];
      const inspected = findPicked(world, picked);
      const things = inspected?.is === id ? [inspected] : world.things;
      return [...new Set(things.flatMap(({ is, alive, state }) => (is === id && alive && state) || []))];
    }),
  );
}
