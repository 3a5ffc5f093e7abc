import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameAt } from '../../engine/picture/sprite-frame-pictures.ts';
import { SeekingAnimation } from '../../engine/view/batched-graphics.ts';

test('through play, pauses, steps and rewinds, an animation shows the frame that its time calls for', () => {
  const times = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 6 });
  const moment = fc.record({
    elapsedMs: fc.constantFrom(0, 4, 16, 250),
    jumpTo: fc.option(fc.nat(70_000), { freq: 2 }),
  });
  const property = fc.property(times, fc.boolean(), fc.array(moment, { size: 'medium' }), (timesMs, loops, moments) => {
    const written = { frames: timesMs.map((_, index) => String(index)), frameMs: 100, timesMs, loops };
    const animation = new SeekingAnimation(
      timesMs.map((duration) => ({ duration })),
      loops,
    );
    let ms = 0;
    moments.forEach(({ elapsedMs, jumpTo }, frame) => {
      ms = jumpTo ?? ms + elapsedMs;
      animation.keepTime(ms, elapsedMs);
      animation.tick(elapsedMs, frame);
      expect(String(animation.currentFrameIndex)).toBe(frameAt(written, ms));
    });
  });
  fc.assert(property, { seed: 1 });
});
