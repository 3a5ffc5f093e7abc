import type { Music } from '../../../schemas/sound.ts';
import { scoreOf, type Note, type Score } from './score.ts';
import { audio, decode, synthesise } from './synth.ts';

const AHEAD_SECONDS = 0.6;
const SCHEDULE_EVERY_MS = 120;
const FADE_SECONDS = 0.25;

/** One piece of music, looping. Each note is synthesised just before it first sounds, so no frame waits for a whole piece. */
export class Tune {
  readonly music: Music;
  private readonly gain: GainNode;
  private readonly score: Score;
  private readonly buffers = new Map<string, AudioBuffer>();
  private readonly stepSeconds: number;
  private loopStart = audio.currentTime + 0.1;
  private next = 0;
  private timer = 0;
  private recording: AudioBufferSourceNode | null = null;
  private stopped = false;

  constructor(music: Music, fileUrl: string | undefined, output: AudioNode) {
    this.music = music;
    this.score = scoreOf(music);
    this.stepSeconds = 60 / music.bpm / music.stepsPerBeat;
    this.gain = new GainNode(audio, { gain: music.volume });
    this.gain.connect(output);
    if (music.file !== undefined) void this.loopFile(fileUrl);
    else if (this.score.notes.length > 0) this.timer = window.setInterval(() => this.schedule(), SCHEDULE_EVERY_MS);
  }

  stop(): void {
    this.stopped = true;
    clearInterval(this.timer);
    this.gain.gain.setTargetAtTime(0, audio.currentTime, FADE_SECONDS / 2);
    this.recording?.stop(audio.currentTime + FADE_SECONDS * 3);
    setTimeout(() => this.gain.disconnect(), FADE_SECONDS * 3000);
  }

  private async loopFile(url: string | undefined): Promise<void> {
    const buffer = await decode(url);
    if (!buffer || this.stopped) return;
    this.recording = new AudioBufferSourceNode(audio, { buffer, loop: true });
    this.recording.connect(this.gain);
    this.recording.start();
  }

  private schedule(): void {
    const { notes, steps } = this.score;
    for (;;) {
      const note = notes[this.next];
      const late = audio.currentTime - (this.loopStart + note.at * this.stepSeconds);
      if (late < -AHEAD_SECONDS) return;
      // After a stall the piece carries on from where it was, rather than in a heap.
      if (late > 0) this.loopStart += late + 0.05;
      this.sound(note, this.loopStart + note.at * this.stepSeconds);
      this.next = (this.next + 1) % notes.length;
      if (this.next === 0) this.loopStart += steps * this.stepSeconds;
    }
  }

  private sound({ instrument, frequency, steps }: Note, at: number): void {
    if (!Object.hasOwn(this.music.instruments, instrument)) return;
    const key = `${instrument} ${frequency} ${steps}`;
    let buffer = this.buffers.get(key);
    if (!buffer) {
      const voice = this.music.instruments[instrument];
      const heldMs = steps * this.stepSeconds * 1000 - voice.attackMs - voice.decayMs;
      buffer = synthesise({ ...voice, frequency, sustainMs: voice.sustainLevel > 0 ? Math.max(0, heldMs) : 0 });
      this.buffers.set(key, buffer);
    }
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(this.gain);
    source.start(at);
  }
}
