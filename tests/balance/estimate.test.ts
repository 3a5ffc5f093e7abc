import { beforeEach, describe, expect, test } from 'vitest';
import { leadsOf } from '../../engine/balance/bar-and-heat-map-scales.ts';
import {
  gapOf,
  meanOf,
  ratioOf,
  shareChangeOf,
  shareOf,
  type Estimate,
} from '../../engine/balance/confidence-intervals.ts';
import { freshStream } from '../../engine/sim/index.ts';

const ends = (estimate: Estimate | null) => estimate?.interval?.map((end) => Number(end.toFixed(3)));
const wins = (won: number, of: number) => Array.from({ length: of }, (_, at) => Number(at < won));

test('shares have their textbook intervals, and a clean sweep still has room for doubt', () => {
  expect(ends(shareOf(wins(5, 10)))).toEqual([0.237, 0.763]);
  expect(ends(shareOf(wins(0, 10)))).toEqual([0, 0.278]);
  expect(ends(shareOf(wins(1, 10)))).toEqual([0.005, 0.404]);
  expect(shareOf([])).toBeNull();
  expect(ends(shareChangeOf([0, 0, 0]))).toEqual([-0.392, 0.392]);
});

test('a mean has no interval from a few samples, or from any number that are alike', () => {
  expect(meanOf([1, 2, 3, 4])).toEqual({ value: 2.5, interval: null, samples: 4 });
  expect(meanOf(Array(50).fill(0))).toEqual({ value: 0, interval: null, samples: 50, alike: true });
  expect(meanOf([0.3, 0.3, 0.3, 0.3, 0.1 + 0.2])).toMatchObject({ interval: null, alike: true });
});

test("a mean's interval narrows to little more than Student's as even samples grow many", () => {
  const [low, high] = meanOf(Array.from({ length: 300 }, (_, at) => 9 + (at % 3)))!.interval!;
  const student = (2 * 1.968 * Math.sqrt(2 / 3)) / Math.sqrt(299);
  expect((high - low) / student).toBeGreaterThan(1);
  expect((high - low) / student).toBeLessThan(1.15);
});

describe('of the intervals that are shown, about 95% or more hold the truth', () => {
  let random = freshStream(1, 'coverage');
  beforeEach(() => void (random = freshStream(1, 'coverage')));
  const coin = (chance: number) => Number(random() < chance);
  const exponential = () => -Math.log(1 - random());
  const normal = () => Math.sqrt(2 * exponential()) * Math.cos(2 * Math.PI * random());
  const duelMs = () => 2 + exponential();

  type Draw = (one: () => number) => number[];
  const mean = (one: () => number) => (draw: Draw) => meanOf(draw(one));
  const change = (one: () => number) => (draw: Draw) => meanOf(draw(one), 'changes');
  const gap = (scales: number[]) => (draw: Draw) => gapOf(scales.map((scale) => draw(() => scale * duelMs())));

  test.each<[string, number, (draw: Draw) => Estimate | null]>([
    ['damage in one try of 10', 0.5, mean(() => 5 * coin(0.1))],
    ['damage in one try of 50', 0.1, mean(() => 5 * coin(0.02))],
    ['rare damage of any size', 0.1, mean(() => coin(0.1) * exponential())],
    ['a constant with a rare rise', 4, mean(() => 3 + 10 * coin(0.1))],
    ['a constant with a rare drop', 9, mean(() => 10 * coin(0.9))],
    ['small hits and a rare large one', 0.8, mean(() => (coin(0.1) ? 5 : coin(1 / 3)))],
    ['an exponential time', 1, mean(exponential)],
    ['a log-normal time', Math.exp(0.5), mean(() => Math.exp(normal()))],
    ['a normal time', 10, mean(() => 10 + normal())],
    ['a change in rare damage', 0.5, change(() => 5 * (coin(0.2) - coin(0.1)))],
    ['a skewed fall', -1, change(() => -exponential())],
    ['no change', 0, change(() => exponential() - exponential())],
    ['a ratio', 1, (draw) => ratioOf(draw(() => normal() * 0.4))],
    ['a ratio that seldom differs from 1', Math.exp(0.15), (draw) => ratioOf(draw(() => coin(0.15)))],
    ['a share', 0.3, (draw) => shareOf(draw(() => coin(0.3)))],
    ['a rare share', 0.017, (draw) => shareOf(draw(() => coin(0.017)))],
    ['a change in a share', 0.2, (draw) => shareChangeOf(draw(() => coin(0.6) - coin(0.4)))],
    ['a rare change in a share', 0.1, (draw) => shareChangeOf(draw(() => coin(0.1)))],
    ['the gap between two weapons', 2, gap([1, 2])],
    ['the gap among six equal weapons', 1, gap([1, 1, 1, 1, 1, 1])],
  ])('%s', (_, truth, estimate) => {
    const coverages = [5, 10, 30].map((size) => {
      const draw: Draw = (one) => Array.from({ length: size }, one);
      const shown = Array.from({ length: 1000 }, () => estimate(draw)!.interval).filter((interval) => !!interval);
      return shown.filter(([low, high]) => low <= truth && truth <= high).length / shown.length;
    });
    expect(Math.min(...coverages)).toBeGreaterThan(0.91);
  });
});

test("a heat map marks each column's lowest figure, or all that tie for it", () => {
  const figure = (value: number) => ({
    estimate: meanOf([-0.1, 0, 0, 0.1, 0.1].map((offset) => value + offset)),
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

  rows[2].cells[0].estimate = meanOf([0, 0, 0, 0, 0]);
  const withZero = leadsOf({ topic: 'duelMs', skill: 'average', columns: ['rat', 'ogre'], rows });
  expect(rows.map(({ cells }) => withZero.has(cells[0]))).toEqual([false, false, false]);
});
