import { isKind, type Definition } from '../build-definition.ts';
import type { ValueProblem } from '../problem.ts';
import { keysAt } from '../names-in-scope.ts';
import { didYouMean, quote } from '../message-wording.ts';

const STEP = /^([A-G][#b]?\d|-|\.)$/;

export function* checkMusic(definition: Definition): Iterable<ValueProblem> {
  if (!isKind(definition, 'music')) return;
  const { value } = definition;
  const instruments = keysAt(definition, ['instruments'], value.instruments);
  for (const [pattern, lines] of Object.entries(value.patterns)) {
    for (const [instrument, line] of Object.entries(lines)) {
      const path = ['patterns', pattern, instrument];
      if (instruments && !instruments.includes(instrument)) {
        const advice = didYouMean(instrument, instruments, 'Add it to "instruments".');
        yield { path, part: 'key', message: `unknown instrument ${quote(instrument)}.${advice}` };
      }
      const wrong = [...line.matchAll(/[^\s|]+/g)].find(([step]) => !STEP.test(step));
      if (!wrong) continue;
      const message = `${quote(wrong[0])} is not a step. Write a note such as C4, F#3 or Bb2, "-" to hold or "." for silence, with spaces between.`;
      yield { path, part: { start: wrong.index, end: wrong.index + wrong[0].length }, message };
    }
  }

  const patterns = keysAt(definition, ['patterns'], value.patterns);
  for (const [index, pattern] of value.order.entries()) {
    if (!patterns || patterns.includes(pattern)) continue;
    yield {
      path: ['order', index],
      message: `unknown pattern ${quote(pattern)}.${didYouMean(pattern, patterns, 'Add it to "patterns".')}`,
    };
  }
}
