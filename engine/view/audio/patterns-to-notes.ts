import type { Music } from '../../../schemas/sound.ts';

export interface Note {
  instrument: string;
  frequency: number;
  /** When it starts and how long it is held, in steps. */
  at: number;
  steps: number;
}

export interface Score {
  /** By their start. */
  notes: Note[];
  steps: number;
}

const SEMITONES_ABOVE_C = 'C D EF G A B';

function frequencyOf(word: string): number | undefined {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(word) ?? [];
  if (letter === undefined) return undefined;
  const semitone = SEMITONES_ABOVE_C.indexOf(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0);
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

/** Writes a piece's patterns out as one list of notes. */
export function scoreOf(music: Pick<Music, 'patterns' | 'order'>): Score {
  const patterns = new Map(Object.entries(music.patterns));
  const notes: Note[] = [];
  let start = 0;
  for (const name of music.order.length > 0 ? music.order : patterns.keys()) {
    const lines = Object.entries(patterns.get(name) ?? {}).map(([instrument, line]) => ({
      instrument,
      words: line.split(/[\s|]+/).filter(Boolean),
    }));
    const length = Math.max(0, ...lines.map(({ words }) => words.length));
    for (const { instrument, words } of lines) {
      let sounding: Note | undefined;
      for (let step = 0; step < length && words.length > 0; step++) {
        const word = words[step % words.length];
        if (word === '-') {
          if (sounding) sounding.steps += 1;
          continue;
        }
        const frequency = frequencyOf(word);
        sounding = frequency === undefined ? undefined : { instrument, frequency, at: start + step, steps: 1 };
        if (sounding) notes.push(sounding);
      }
    }
    start += length;
  }
  return { notes: notes.sort((a, b) => a.at - b.at), steps: start };
}
