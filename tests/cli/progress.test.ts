import { expect, test } from 'vitest';
import { startProgress } from '../../cli/progress-line.ts';

/** What is written by work that reports every 50 ms. */
function written(forMs: number, isTTY: boolean, text = 'Playing') {
  const writes: string[] = [];
  let time = 0;
  const progress = startProgress({ isTTY, columns: 30, write: (part) => writes.push(part) }, () => time);
  for (; time < forMs; time += 50) progress.show(text);
  progress.end();
  return writes;
}

test('work of under two seconds shows no progress', () => {
  expect([written(2000, true), written(2000, false)]).toEqual([[], []]);
});

test('a log gets a plain line after two seconds, and then one every five', () => {
  expect(written(13_000, false)).toEqual(['Playing (2 s)\n', 'Playing (7 s)\n', 'Playing (12 s)\n']);
});

test('a terminal gets one line that fits its width, is rewritten, and is cleared at the end', () => {
  const line = `\r\u001B[K${'x'.repeat(29)}`;
  expect(written(2200, true, 'x'.repeat(50))).toEqual([line, line, '\r\u001B[K']);
});

test("a file's name in the progress can't start a line or send an escape", () => {
  expect(written(2050, false, '::a\n::error::\u001B[2J')).toEqual([': :a\\n::error::\uFFFD[2J (2 s)\n']);
});
