import type { Sound as Clip, SoundManager } from 'excalibur';
import type { Music } from '../../../schemas/sound.ts';
import { scoreOf, type Note, type Score } from './patterns-to-notes.ts';
import { audio, clipOf, synthesise } from './synthesise-and-decode.ts';

const AHEAD_SECONDS = 0.6;
const SCHEDULE_EVERY_MS = 120;
/** Long enough for Excalibur to fade a playing sound to nothing. */
const FADE_MS = 750;

/** One piece of music, looping. Each note is synthesised just before it first sounds, so no frame waits for a whole piece. */
export class MusicLoop {
  readonly music: Music;
  private readonly channels: SoundManager<string, string>;
  private readonly score: Score;
  /** One for each different note, or one for the whole audio file. */
  private readonly clips = new Map<string, Clip>();
  private readonly stepSeconds: number;
  private loopStart = audio().currentTime + 0.1;
  private next = 0;
  private timer = 0;
  private stopped = false;

  constructor(music: Music, decodeFile: () => Promise<AudioBuffer | null>, channels: SoundManager<string, string>) {
    this.music = music;
    this.score = scoreOf(music);
    this.stepSeconds = 60 / music.bpm / music.stepsPerBeat;
    this.channels = channels;
    if (music.file !== undefined) void this.loopFile(decodeFile());
    else if (this.score.notes.length > 0) this.timer = window.setInterval(() => this.schedule(), SCHEDULE_EVERY_MS);
  }

  stop(): void {
    this.stopped = true;
    clearInterval(this.timer);
    for (const clip of this.clips.values()) clip.volume = 0;
    setTimeout(() => {
      for (const clip of this.clips.values()) {
        clip.stop();
        this.channels.untrack(clip);
      }
    }, FADE_MS);
  }

  private addClip(key: string, buffer: AudioBuffer): Clip {
    const clip = clipOf(buffer, this.channels, 'music', this.music.volume);
    this.clips.set(key, clip);
    return clip;
  }

  private async loopFile(decoding: Promise<AudioBuffer | null>): Promise<void> {
    const buffer = await decoding;
    if (buffer && !this.stopped) this.addClip('file', buffer).start({ loop: true });
  }

  private schedule(): void {
    const { notes, steps } = this.score;
    for (;;) {
      const note = notes[this.next];
      const late = audio().currentTime - (this.loopStart + note.at * this.stepSeconds);
      if (late < -AHEAD_SECONDS) return;
      // After a stall the piece carries on from where it was, rather than playing all the missed notes at once.
      if (late > 0) this.loopStart += late + 0.05;
      this.playNote(note, this.loopStart + note.at * this.stepSeconds);
      this.next = (this.next + 1) % notes.length;
      if (this.next === 0) this.loopStart += steps * this.stepSeconds;
    }
  }

  private playNote({ instrument, frequency, steps }: Note, at: number): void {
    if (!Object.hasOwn(this.music.instruments, instrument)) return;
    const key = `${instrument} ${frequency} ${steps}`;
    let clip = this.clips.get(key);
    if (!clip) {
      const voice = this.music.instruments[instrument];
      const heldMs = steps * this.stepSeconds * 1000 - voice.attackMs - voice.decayMs;
      const sustainMs = voice.sustainLevel > 0 ? Math.max(0, heldMs) : 0;
      clip = this.addClip(key, synthesise({ ...voice, frequency, sustainMs }));
    }
    clip.start({ scheduledStartTime: at * 1000 });
  }
}
