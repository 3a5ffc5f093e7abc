import { editor } from '../../base/store/editor-instance.ts';
import { controller, restart, setPaused, takeOver } from './start-and-control-preview.ts';
import { playback } from './playback-state.ts';
import type { Timeline } from './rewind-timeline.ts';

function obstacleTo(timeline: Timeline, tick: number): string | undefined {
  if (!timeline.setup) return 'it began from a save or a restarted floor. Restart the preview first';
  if (timeline.start > 0) return 'it is longer than the timeline holds';
  if (tick === 0) return 'nothing has been played yet';
  if (!playback.getState().recording && timeline.played.slice(0, tick).some(({ invulnerable }) => invulnerable))
    return 'the hero was invulnerable, which he is not in a playtest';
  return undefined;
}

/** Writes the run, up to the timeline's moment, as a playtest; or says why it cannot. */
export function keepRun(): void {
  const { timeline, player } = controller;
  // A recording that was rewound to its very start is kept whole.
  const ticks = player?.world.tick || (playback.getState().recording && timeline?.played.length) || 0;
  const obstacle = timeline ? obstacleTo(timeline, ticks) : 'the game has not been started';
  playback.setState({ recording: false });
  if (timeline) setPaused(true);
  if (obstacle) editor.notify(`The run was not kept: ${obstacle}.`);
  else controller.save(ticks);
}

/** Starts afresh and records, or stops and keeps what was recorded. */
export function toggleRecording(): void {
  if (playback.getState().recording) return keepRun();
  playback.setState({ invulnerable: false });
  restart();
  takeOver();
  playback.setState({ recording: true });
}
