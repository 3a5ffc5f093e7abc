import type { Sound } from '../../../schemas/sound.ts';
import type { Game } from '../../game/game.ts';
import { audio, decode, synthesise } from './synth.ts';
import { Tune } from './tune.ts';

const MOST_VOICES = 14;
/** Fifteen pellets that land together make one sound, not one fifteen times as loud. */
const REPEAT_SECONDS = 0.04;

/** Plays a game's sounds and music. It is silent until `unlock` is called from a player's input. */
export class Mixer {
  private readonly limiter = new DynamicsCompressorNode(audio, { threshold: -8, ratio: 8 });
  private readonly sounds = new GainNode(audio);
  private readonly music = new GainNode(audio);
  private readonly buffers = new WeakMap<Sound, AudioBuffer | null>();
  private readonly playedAt = new WeakMap<Sound, number>();
  private readonly voices = new Set<AudioBufferSourceNode>();
  private tune: Tune | null = null;
  private unlocked = false;

  constructor() {
    this.sounds.connect(this.limiter);
    this.music.connect(this.limiter);
    this.limiter.connect(audio.destination);
  }

  unlock(): void {
    this.unlocked = true;
    if (audio.state === 'suspended') audio.resume().catch(() => (this.unlocked = false));
  }

  /** Both from 0 to 1. */
  setVolumes(sounds: number, music: number): void {
    this.sounds.gain.value = sounds * sounds * 0.8;
    this.music.gain.value = music * music * 0.8;
  }

  play(game: Game, id: string | undefined): void {
    const sound = game.sounds.get(id ?? '');
    if (!sound || !this.audible(this.sounds)) return;
    if (audio.currentTime - (this.playedAt.get(sound) ?? -1) < REPEAT_SECONDS) return;
    this.playedAt.set(sound, audio.currentTime);
    if (!this.buffers.has(sound)) {
      this.buffers.set(sound, sound.file === undefined ? synthesise(sound) : null);
      if (sound.file !== undefined) void this.load(sound, game.content.assets[`sounds/${sound.file}`]);
    }
    this.start(sound);
  }

  /** Keeps this music playing, or none. */
  loop(game: Game, id: string | undefined): void {
    const music = this.audible(this.music) ? game.music.get(id ?? '') : undefined;
    if (music === this.tune?.music) return;
    this.tune?.stop();
    this.tune = music ? new Tune(music, game.content.assets[`music/${music.file}`], this.music) : null;
  }

  dispose(): void {
    this.tune?.stop();
    this.limiter.disconnect();
  }

  private audible(bus: GainNode): boolean {
    return this.unlocked && audio.state === 'running' && bus.gain.value > 0;
  }

  private async load(sound: Sound, url: string | undefined): Promise<void> {
    this.buffers.set(sound, await decode(url));
    this.start(sound);
  }

  private start(sound: Sound): void {
    const buffer = this.buffers.get(sound);
    if (!buffer) return;
    if (this.voices.size >= MOST_VOICES) {
      const [oldest] = this.voices;
      oldest.stop();
      this.voices.delete(oldest);
    }
    const playbackRate = 1 + (Math.random() * 2 - 1) * sound.variation;
    const voice = new AudioBufferSourceNode(audio, { buffer, playbackRate });
    // A synthesised sound has its volume built in.
    voice.connect(new GainNode(audio, { gain: sound.file === undefined ? 1 : sound.volume })).connect(this.sounds);
    voice.addEventListener('ended', () => this.voices.delete(voice));
    this.voices.add(voice);
    voice.start();
  }
}
