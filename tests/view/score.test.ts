import { expect, test } from 'vitest';
import { scoreOf } from '../../engine/view/audio/patterns-to-notes.ts';

const written = (patterns: Record<string, Record<string, string>>, order: string[]) => {
  const { notes, steps } = scoreOf({ patterns, order });
  return {
    steps,
    notes: notes.map((note) => `${note.at} ${note.instrument} ${Math.round(note.frequency)}×${note.steps}`),
  };
};

test('a dash holds a note, a dot rests, and a bar line takes no time', () => {
  expect(written({ a: { lute: 'A4 - | . - C#5 Bb3' } }, ['a'])).toEqual({
    steps: 6,
    notes: ['0 lute 440×2', '4 lute 554×1', '5 lute 233×1'],
  });
});

test('a short line repeats to fill its pattern, and patterns follow the order', () => {
  expect(written({ a: { drum: 'A2 .', lute: 'A4 - - -' }, b: { lute: 'C4' } }, ['b', 'a'])).toEqual({
    steps: 5,
    notes: ['0 lute 262×1', '1 drum 110×1', '1 lute 440×4', '3 drum 110×1'],
  });
});
