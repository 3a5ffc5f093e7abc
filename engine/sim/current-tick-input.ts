/** What holds only while a tick is being played, and so is no part of the world. */
import type { Input } from './input.ts';
import { resetWork } from './runaway-rule-limits.ts';

let playing: Input | null = null;

export function duringTick<Result>(input: Input, play: () => Result): Result {
  resetWork(true);
  playing = input;
  try {
    return play();
  } finally {
    playing = null;
    resetWork(false);
  }
}

/** Null between ticks, when bots and displays work expressions out and must not change the world by it. */
export function currentInput(): Input | null {
  return playing;
}

/** Works something out as a display would, so that it uses up no random draw. */
export function betweenTicks<Result>(work: () => Result): Result {
  const before = playing;
  playing = null;
  try {
    return work();
  } finally {
    playing = before;
  }
}
