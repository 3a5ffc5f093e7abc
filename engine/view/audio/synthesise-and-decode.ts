import { AudioContextFactory, Sound as Clip, type SoundManager } from 'excalibur';
import { ZZFX } from 'zzfx';
import type { Instrument, Sound } from '../../../schemas/sound.ts';
import { fromDataUrl } from '../../game/base64.ts';

/** The page's one context. Opening it is slow, so that waits until a sound is wanted. */
export function audio(): AudioContext {
  return AudioContextFactory.create();
}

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
  const buffer = audio().createBuffer(1, Math.max(1, samples.length), ZZFX.sampleRate);
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/** Decodes a `data:` URL. Null if the browser cannot. The volume may exceed 1, as Excalibur's may not. */
export async function decode(url: string | undefined, volume = 1): Promise<AudioBuffer | null> {
  if (url === undefined) return null;
  try {
    const buffer = await audio().decodeAudioData(fromDataUrl(url).buffer);
    for (let channel = 0; channel < buffer.numberOfChannels && volume !== 1; channel++) {
      const samples = buffer.getChannelData(channel);
      for (let at = 0; at < samples.length; at++) samples[at] *= volume;
    }
    return buffer;
  } catch {
    return null;
  }
}

let clipCount = 0;

/** An Excalibur Sound of these samples, on one of the mixer's channels. */
export function clipOf(buffer: AudioBuffer, channels: SoundManager<string, string>, channel: string, volume = 1): Clip {
  const clip = new Clip({ paths: [], name: `clip ${clipCount++}`, volume });
  clip.data = buffer;
  channels.track({ sound: clip, channel });
  return clip;
}
