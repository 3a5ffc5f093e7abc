import { SoundManager, type Sound as Clip } from 'excalibur';
import type { Sound } from '../../../schemas/sound.ts';
import type { Game } from '../../game/game.ts';
import { audio, clipOf, decode, synthesise } from './synthesise-and-decode.ts';
import { MusicLoop } from './music-loop.ts';

type Channel = 'sounds' | 'music';

/** A sound of the game that has been played before. It has no clip while its file is decoded, or if that failed. */
interface Loaded {
  sound: Sound;
  clip: Clip | null;
  playedAt: number;
}

const MOST_VOICES = 14;
/** Fifteen pellets that land together make one sound, not one fifteen times as loud. */
const REPEAT_SECONDS = 0.04;

/** Plays a game's sounds and music through Excalibur. It is silent until `unlock` is called from a player's input. */
export class Mixer {
  /** Made by `unlock`. */
  private channels: SoundManager<Channel, string> | undefined;
  private readonly volumes: Record<Channel, number> = { sounds: 1, music: 1 };
  /** By the sound's id. */
  private readonly loaded = new Map<string, Loaded>();
  private tune: MusicLoop | null = null;
  private readonly warn: (message: string) => void;
  private readonly ending = new AbortController();

  /** `warn` is told of each file that the browser cannot decode. */
  constructor(warn: (message: string) => void) {
    this.warn = warn;
  }

  unlock(): void {
    if (!this.channels) this.open();
    this.resume();
  }

  /** Both from 0 to 1. */
  setVolumes(sounds: number, music: number): void {
    this.setVolume('sounds', sounds * sounds * 0.8);
    this.setVolume('music', music * music * 0.8);
  }

  play(game: Game, id = ''): void {
    const sound = game.sounds.get(id);
    if (!sound || !this.audible('sounds')) return;
    const loaded = this.loaded.get(id);
    if (loaded?.sound !== sound) void this.load(game, id, sound);
    else if (audio().currentTime - loaded.playedAt >= REPEAT_SECONDS) this.start(loaded);
  }

  /** Keeps this music playing, or none. */
  loop(game: Game, id: string | undefined): void {
    const music = this.audible('music') ? game.music.get(id ?? '') : undefined;
    if (music === this.tune?.music) return;
    this.tune?.stop();
    const { channels } = this;
    this.tune =
      music && channels ? new MusicLoop(music, () => this.decode(game, `music/${music.file}`), channels) : null;
  }

  dispose(): void {
    this.ending.abort();
    this.tune?.stop();
    this.channels?.output.disconnect();
  }

  private open(): void {
    const { signal } = this.ending;
    this.channels = new SoundManager<Channel, string>({
      sounds: [],
      channels: [{ name: 'sounds', maxConcurrentTracks: MOST_VOICES, voiceStealing: true }, 'music'],
      onConnect: ({ input, output }) =>
        input.connect(new DynamicsCompressorNode(audio(), { threshold: -8, ratio: 8 })).connect(output),
    });
    for (const name of ['sounds', 'music'] as const) this.setVolume(name, this.volumes[name]);
    audio().addEventListener('statechange', () => this.resume(), { signal });
    document.addEventListener('visibilitychange', () => this.resume(), { signal });
  }

  /** A call or an alarm leaves sound `interrupted`. If it cannot come back yet, the next input tries again. */
  private resume(): void {
    if (!document.hidden && audio().state !== 'running')
      audio()
        .resume()
        .catch(() => undefined);
  }

  private async decode(game: Game, path: string, volume?: number): Promise<AudioBuffer | null> {
    const buffer = await decode(game.content.assets[path], volume);
    if (!buffer) this.warn(`${path} is silent, because this browser cannot decode it. Save it again as MP3 or WAV.`);
    return buffer;
  }

  private setVolume(name: Channel, volume: number): void {
    this.volumes[name] = volume;
    const channel = this.channels?.getChannel(name);
    // Each setting schedules a short fade, and this is called in every frame.
    if (channel && channel.volume !== volume) channel.volume = volume;
  }

  private audible(name: Channel): boolean {
    return this.channels !== undefined && audio().state === 'running' && this.volumes[name] > 0;
  }

  /** Makes a sound's clip, in place of the one from before an edit, and plays it. */
  private async load(game: Game, id: string, sound: Sound): Promise<void> {
    const outdated = this.loaded.get(id)?.clip;
    if (outdated) {
      outdated.stop();
      this.channels?.untrack(outdated);
    }
    const loaded: Loaded = { sound, clip: null, playedAt: -Infinity };
    this.loaded.set(id, loaded);
    const { file } = sound;
    const buffer = file === undefined ? synthesise(sound) : await this.decode(game, `sounds/${file}`, sound.volume);
    if (!buffer || !this.channels || this.loaded.get(id) !== loaded) return;
    loaded.clip = clipOf(buffer, this.channels, 'sounds');
    this.start(loaded);
  }

  private start(loaded: Loaded): void {
    if (!loaded.clip) return;
    loaded.playedAt = audio().currentTime;
    this.channels?.start(loaded.clip, { playbackRate: 1 + (Math.random() * 2 - 1) * loaded.sound.variation });
  }
}
