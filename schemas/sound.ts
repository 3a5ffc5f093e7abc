import type { Static } from 'typebox';
import { choice, file, list, map, ms, object, optional, plain, share, string } from './fields.ts';

const AUDIO_EXTENSIONS = ['ogg', 'mp3', 'wav'];

const voice = {
  wave: choice('The shape of the wave.', ['sine', 'triangle', 'saw', 'tan', 'noise', 'square'], 'sine'),
  volume: plain('How loud it is.', { min: 0, max: 2, default: 0.5 }),
  attackMs: plain('The time to reach full volume.', ms(0)),
  decayMs: plain('The time to fall from full volume to the sustained level.', ms(0)),
  sustainLevel: plain('The sustained volume, as a share of full.', share(1)),
  releaseMs: plain('The time to fade out.', ms(100)),
  slide: plain('How fast the pitch rises, or falls if negative.', { unit: 'Hz/s', default: 0 }),
  noise: plain('How much the pitch is roughened.', { min: 0, default: 0 }),
  crush: plain('How coarse it sounds.', share(0)),
  lowPass: optional(plain('Softens it, by cutting what is above this pitch.', { unit: 'Hz', min: 20, max: 10_000 })),
};

export const Sound = object('A sound effect: synthesised, or an audio file.', {
  file: optional(file('An audio file to play instead of synthesising.', AUDIO_EXTENSIONS)),
  frequency: plain('The pitch at the start.', { unit: 'Hz', min: 1, default: 220 }),
  ...voice,
  sustainMs: plain('How long it holds before fading.', ms(30)),
  jump: plain('A sudden change of pitch.', { unit: 'Hz', default: 0 }),
  jumpMs: plain('When the sudden change comes.', ms(0)),
  repeatMs: plain('How often the slide and the jump start again; 0 for never.', ms(0)),
  echoMs: plain('The delay of an echo; 0 for none.', ms(0)),
  variation: plain('How much the pitch differs from one playing to the next.', share(0.05)),
});
export type Sound = Static<typeof Sound>;

export const Music = object('A loop of music: note patterns, or an audio file.', {
  file: optional(file('An audio file to loop instead of the patterns.', AUDIO_EXTENSIONS)),
  bpm: plain('The tempo.', { unit: 'bpm', min: 20, max: 400, default: 110 }),
  stepsPerBeat: plain('How many steps of a pattern make a beat.', { min: 1, max: 8, whole: true, default: 2 }),
  volume: plain('How loud it is.', share(0.5)),
  instruments: map('The voices, by name.', 'name', object('A voice.', voice)),
  patterns: map(
    'Passages, by name. A passage lasts as long as its longest line, and shorter lines repeat to fill it.',
    'any',
    map(
      'A line for each instrument.',
      'name',
      string(
        'Steps with spaces between: a note (C4, F#3, Bb2), "-" to hold the last one, "." for silence. "|" marks a bar and takes no time.',
      ),
    ),
  ),
  order: list('The patterns, as they are played.', string('A pattern.')),
});
export type Music = Static<typeof Music>;
export type Instrument = Music['instruments'][string];
