import { expect, test } from 'vitest';
import { leadsOf } from '../../engine/playtest/balance/drawing.ts';
import { meanOf, ratioOf, shareChangeOf, shareOf, type Estimate } from '../../engine/playtest/balance/estimate.ts';
import { freshStream } from '../../engine/sim/random.ts';

const ends = (estimate: Estimate | null) => estimate?.interval?.map((end) => Number(end.toFixed(3)));
const wins = (won: number, of: number) => Array.from({ length: of }, (_, at) => Number(at < won));

test('intervals have their textbook values, and a clean sweep still has room for doubt', () => {
  expect(ends(shareOf(wins(5, 10)))).toEqual([0.237, 0.763]);
  expect(ends(shareOf(wins(0, 10)))).toEqual([0, 0.278]);
  expect(ends(meanOf([1, 2, 3, 4, 5]))).toEqual([1.037, 4.963]);
  expect(meanOf([0.1, 0.1, 0.1])).toEqual({ value: 0.1, interval: [0.1, 0.1], samples: 3 });
  expect(meanOf([7])?.interval).toBeNull();
  expect(shareOf([])).toBeNull();
  expect(ends(shareChangeOf([0, 0, 0]))).toEqual([-0.392, 0.392]);
});

test('each sort of interval holds the truth about 95 times in 100', () => {
  const random = freshStream(1, 'coverage');
  const draw = (one: () => number) => Array.from({ length: 25 }, one);
  const coin = (chance: number) => Number(random() < chance);
  const sorts: [number, () => Estimate | null][] = [
    [0.3, () => shareOf(draw(() => coin(0.3)))],
    [5, () => meanOf(draw(() => 10 * random()))],
    [0.2, () => shareChangeOf(draw(() => coin(0.6) - coin(0.4)))],
    [
      2,
      () =>
        ratioOf(
          draw(() => 2 + 4 * random()),
          draw(() => 1 + 2 * random()),
        ),
    ],
  ];
  for (const [truth, estimate] of sorts) {
    const held = Array.from({ length: 2000 }, () => estimate()!.interval!).filter(
      ([low, high]) => low <= truth && truth <= high,
    );
    // A share of 25 has few values, so its coverage swings round 95% as the truth varies.
    expect(held.length / 2000).toBeGreaterThan(0.915);
    expect(held.length / 2000).toBeLessThan(0.975);
  }
});

test("a heat map marks each column's lowest figure, or all that tie for it", () => {
  const figure = (value: number) => ({
    estimate: meanOf([value - 0.1, value, value + 0.1], 0),
    leftOut: {},
    watch: null,
  });
  const rows = [
    [1, 5],
    [4, 5.1],
    [9, 8],
  ].map((values, row) => ({ id: String(row), cells: values.map(figure) }));
  const leads = leadsOf({ topic: 'duelMs', skill: 'average', columns: ['rat', 'ogre'], rows });
  expect(rows.map(({ cells }) => cells.map((cell) => leads.get(cell) ?? ' ').join(''))).toEqual(['★=', ' =', '  ']);
});
