import { useEffect, useState, type ReactNode } from 'react';
import type { Sound } from '../../../../schemas/sound.ts';
import { decode, synthesise } from '../../../../engine/view/audio/synthesise-and-decode.ts';

const BARS = 240;

function outlineOf(buffer: AudioBuffer): string {
  const samples = buffer.getChannelData(0);
  const peaks = Array.from({ length: BARS }, (_, bar) =>
    samples
      .subarray((bar * samples.length) / BARS, ((bar + 1) * samples.length) / BARS)
      .reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
  );
  const tallest = Math.max(0.5, ...peaks);
  return peaks.map((peak, bar) => `M${bar} ${-peak / tallest}h.7V${peak / tallest}h-.7z`).join('');
}

/** The loudness over time of an audio file, given as a `data:` URL, or of a synthesised sound. */
export function Waveform({ of }: { of: Sound | string }): ReactNode {
  const [shape, setShape] = useState({ outline: '', length: '' });
  useEffect(() => {
    let current = true;
    void Promise.resolve(typeof of === 'string' ? decode(of) : synthesise(of)).then((buffer) => {
      if (!current) return;
      const length = buffer ? `${buffer.duration.toFixed(2)} s` : 'This browser cannot play the file';
      setShape({ outline: buffer ? outlineOf(buffer) : '', length });
    });
    return () => void (current = false);
  }, [of]);
  return (
    <div className="audio-stage">
      <svg viewBox={`0 -1 ${BARS} 2`} preserveAspectRatio="none" role="img" aria-label="Waveform">
        <path d={shape.outline} />
      </svg>
      <span className="muted">{shape.length}</span>
    </div>
  );
}
