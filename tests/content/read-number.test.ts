import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { markShownBy, numberProblem, readNumber } from '../../engine/content/parse-typed-number.ts';

const SHARE = { min: 0, max: 1 };

describe('a typed number', () => {
  it.each([
    ['2,5', 2.5, {}],
    [' 2.5\u00A0', 2.5, {}],
    [',5', 0.5, {}],
    ['0,250', 0.25, {}],
    ['1.125', 1.125, {}],
    ['1 250', 1250, {}],
    ['1\u202F250,5', 1250.5, {}],
    ["1'250", 1250, {}],
    ['1.250,5', 1250.5, {}],
    ['1,250,000', 1_250_000, {}],
    ['−3', -3, {}],
    ['– 3', -3, {}],
    ['-0', 0, {}],
    ['１２．５', 12.5, {}],
    ['\u200F٣٫٥', 3.5, {}],
    ['1e3', 1000, { whole: true }],
    ['300 ms', 300, { unit: 'ms' }],
    ['1,1s', 1100, { unit: 'ms' }],
    ['90°', 90, { unit: 'deg' }],
    ['900 px/s²', 900, { unit: 'px/s²' }],
    ['7 %', 0.07, SHARE],
  ])('reads %j as %d', (text, value, limits) => {
    expect(readNumber(text, limits)).toEqual({ value });
  });

  it.each([
    ['', 'Type a number', {}],
    ['1,250', '"1,250" could be 1250 or 1.25. Write one of those', {}],
    ['1.000', '"1.000" could be 1 or 1000. Write one of those', { whole: true }],
    ['10%', '"10%" could be 10, 0.1 or a share of the number. Write the number itself', { min: 0 }],
    ['3 px', '"3 px" is not a number of ms', { unit: 'ms' }],
    ['150%', 'It must be at most 1', SHARE],
    ['2,5', 'It must be a whole number', { whole: true }],
    ['1e999', 'It must be a smaller number', {}],
    ...['0x10', '2 5', '1,2,3', '10²', '½', '10-16', 'Infinity', '5o', '1e', '.', '-'].map(
      (text): [string, string, object] => [text, `"${text}" is not a number`, {}],
    ),
  ])('refuses %j with the cause', (text, problem, limits) => {
    expect(numberProblem(text, limits)).toBe(problem);
  });

  it('follows the decimal mark that the other cells show, and is refused where they show none', () => {
    expect([markShownBy(['1.125', '2,5']), markShownBy(['1.125']), markShownBy(['2.5', '2,5'])]).toEqual([
      ',',
      undefined,
      'both',
    ]);
    expect(readNumber('1.125', {}, ',')).toEqual({ value: 1125 });
    expect(readNumber('1.125', {}, 'unknown')).toMatchObject({ cause: 'ambiguous', readings: [1.125, 1125] });
  });

  it('reads back every number as the editor shows it', () => {
    const thousandths = fc.integer({ min: -2e6, max: 2e6 }).map((whole) => whole / 1000);
    fc.assert(
      fc.property(fc.oneof(thousandths, fc.double({ noNaN: true, noDefaultInfinity: true })), (value) => {
        expect(readNumber(String(value))).toEqual({ value: value + 0 });
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
