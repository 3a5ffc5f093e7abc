import type { Player } from '../mount-player.ts';

/**
 * A swipe from a phone's edge is Back, which a thumb on the stick makes by accident and no page can refuse. So play by
 * touch adds a step to the history, and going back from that step pauses.
 */
export function pauseOnBackGesture(element: HTMLElement, player: Player): void {
  const addStep = (): void => {
    if (element.dataset.screen === 'playing' && history.state !== 'playing') history.pushState('playing', '');
  };
  // A browser skips a step that was added before the page had a tap, so this waits for a finger to lift.
  for (const type of ['pointerup', 'click'] as const)
    element.addEventListener(type, () => element.querySelector('[data-device="touch"]') && addStep());
  addEventListener('popstate', () => player.setPaused(true));
}
