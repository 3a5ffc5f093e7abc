import { ZZFX } from 'zzfx';
import type { Instrument, Sound } from '../../../schemas/sound.ts';
import { fromDataUrl } from '../../game/base64.ts';

/** zzfx makes a context as it is imported, so that is the one that everything plays through. */
export const audio = ZZFX.audioContext;

type Tone = Instrument & Pick<Sound, 'frequency' | 'sustainMs'> & Partial<Sound>;

/** In the order of zzfx's shapes. */
const WAVES = ['sine', 'triangle', 'saw', 'tan', 'noise', 'square'];
/** No part of a sound lasts longer, since it is built in one go. */
const LONGEST_MS = 8000;

export function synthesise(tone: Tone): AudioBuffer {
  const seconds = (ms = 0): number => Math.min(ms, LONGEST_MS) / 1000;
  const samples = ZZFX.buildSamples(
    Math.max(1e-4, tone.volume) / ZZFX.volume,
    0,
    tone.frequency,
    seconds(tone.attackMs),
    seconds(tone.sustainMs),
    seconds(tone.releaseMs),
    WAVES.indexOf(tone.wave),
    1,
    // zzfx counts slide in 500 Hz a second, and a low-pass filter as minus half of its pitch.
    tone.slide / 500,
    0,
    tone.jump ?? 0,
    seconds(tone.jumpMs),
    seconds(tone.repeatMs),
    tone.noise,
    0,
    tone.crush,
    seconds(tone.echoMs),
    tone.sustainLevel,
    seconds(tone.decayMs),
    0,
    -(tone.lowPass ?? 0) / 2,
  );
  const buffer = audio.createBuffer(1, Math.max(1, samples.length), ZZFX.sampleRate);
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/** Decodes a `data:` URL. A file that the browser cannot play is silent. */
export async function decode(url: string | undefined): Promise<AudioBuffer | null> {
  if (url === undefined) return null;
  try {
    const bytes = fromDataUrl(url);
    return await audio.decodeAudioData(bytes.buffer);
  } catch {
    return null;
  }
}
