import { describe, expect, it } from 'vitest';
import { attacking, box, dummy, play } from '../support/tiny-game.ts';

const DART = { body: { width: 4, height: 4 }, stats: { speed: 240 } };

/** The hero at [2, 4] shoots once, with one modifier. */
function shoot(modifier: object, things: object[], aim = [12, 4], more: Record<string, unknown> = {}, terrain = box()) {
  return play(
    { 'relics/charm.json': { attackModifiers: { it: modifier } }, ...more },
    { room: { terrain }, hero: { items: ['bow', 'charm'] }, things, inputs: attacking('ranged', aim), forMs: 3500 },
  );
}
const named = (name: string, at: number[]) => dummy(at, { name });
const hit = (run: ReturnType<typeof shoot>) => run.of('damage').map(({ to }) => to);
const WALLED = box().map((row, at) => (at > 1 && at < 7 ? `${row.slice(0, 6)}#${row.slice(7)}` : row));

describe('a modifier makes shots', () => {
  it('more, in a fan', () => {
    const run = shoot({ count: { mul: 3 } }, [named('a', [12, 2.6]), named('b', [12, 4]), named('c', [12, 5.4])]);
    expect(new Set(hit(run))).toEqual(new Set(['a', 'b', 'c']));
  });

  it('pierce', () => {
    const row = [named('a', [5, 4]), named('b', [7, 4]), named('c', [9, 4])];
    expect([hit(shoot({}, row)), hit(shoot({ pierce: { add: 1 } }, row))]).toEqual([['a'], ['a', 'b']]);
  });

  it('home', () => {
    const aside = [named('a', [10, 7])];
    expect([hit(shoot({}, aside)), hit(shoot({ homingDeg: { add: 240 } }, aside))]).toEqual([[], ['a']]);
  });

  it.each([60, 240, 900])('home on a foe three tiles abeam at %i px/s', (speed) => {
    const dart = { 'projectiles/dart.json': { ...DART, stats: { speed } } };
    expect(hit(shoot({ homingDeg: { add: 480 } }, [named('a', [2, 7])], [12, 4], dart))).toEqual(['a']);
  });

  it('bounce as often as it says', () => {
    const behind = [named('a', [1, 4])];
    expect(hit(shoot({}, behind))).toEqual([]);
    expect(hit(shoot({ bounce: { add: 1 } }, behind))).toEqual(['a']);
    const bumps = { bounce: { add: 2 }, shotRules: { ping: { on: 'bump', then: [{ do: 'damage', to: 'hero' }] } } };
    expect(shoot(bumps, [], [2, 0]).of('damage')).toHaveLength(2);
  });

  it('larger, faster and longer-lived', () => {
    const near = [named('a', [8, 4.8])];
    expect([hit(shoot({}, near)), hit(shoot({ size: { mul: 4 } }, near))]).toEqual([[], ['a']]);
    const far = [named('a', [12, 4])];
    expect(shoot({ speed: { mul: 2 } }, far).times('damage')[0]).toBeCloseTo(
      shoot({}, far).times('damage')[0] / 2,
      -1.6,
    );
    const brief = { 'projectiles/dart.json': { ...DART, lastsMs: 400 } };
    expect([hit(shoot({}, far, [12, 4], brief)), hit(shoot({ range: { mul: 2 } }, far, [12, 4], brief))]).toEqual([
      [],
      ['a'],
    ]);
  });

  it.each([[{ throughWalls: true }], [{ flight: { by: 'lob' } }]])('get past a wall with %j', (modifier) => {
    const hidden = [named('a', [9, 4])];
    expect(hit(shoot({}, hidden, [9, 4], {}, WALLED))).toEqual([]);
    expect(hit(shoot(modifier, hidden, [9, 4], {}, WALLED))).toEqual(['a']);
  });

  it('come back, and hit on both ways', () => {
    const run = shoot({ flight: { by: 'boomerang' }, pierce: { add: 5 } }, [named('a', [5, 4]), named('b', [1, 4])]);
    expect(hit(run)).toEqual(['a', 'a']);
  });

  it.each([
    [{ by: 'wave', swayDeg: 60, strideMs: 600 }, [4.2, 5]],
    [{ by: 'curve', turnDeg: 180 }, [5.5, 5.4]],
    [{ by: 'orbit', radius: 14 }, [1, 4]],
  ])('fly by %j', (flight, at) => {
    expect([hit(shoot({}, [named('a', at)])), hit(shoot({ flight }, [named('a', at)]))]).toEqual([[], ['a']]);
  });

  it('split, and the pieces do not split again', () => {
    const split = { on: 'death', then: [{ do: 'attack', shoot: { projectile: 'dart', count: 4, spreadDeg: 360 } }] };
    expect(shoot({ shotRules: { split } }, []).of('spawn')).toHaveLength(5);
  });
});

describe("a shot's own rules", () => {
  const ruled = (rules: object, vars = {}) => ({ 'projectiles/dart.json': { ...DART, vars, rules } });
  const far = [named('a', [12, 4])];

  it('keep variables for each shot', () => {
    const rules = {
      grow: { on: 'every', everyMs: 100, then: [{ do: 'set', var: 'flown', add: 1 }] },
      land: { on: 'beforeHit', then: [{ do: 'changeHit', add: 'flown' }] },
    };
    expect(shoot({}, far, [12, 4], ruled(rules, { flown: 0 })).amounts('damage')).toEqual([3 + 6]);
  });

  it.each([
    [{ do: 'remove' }],
    [{ do: 'kill' }],
    [{ do: 'set', stat: 'speed', value: 0 }],
    [{ do: 'face', towardsDeg: 90 }],
    [{ do: 'teleport', where: { row: 7 } }],
  ])('act on the shot itself: %j', (action) => {
    expect(hit(shoot({}, far, [12, 4], ruled({ it: { on: 'every', everyMs: 100, then: [action] } })))).toEqual([]);
  });
});

describe("an enemy's shots", () => {
  const under = (relic: object) =>
    play(
      {
        'enemies/archer.json': {
          stats: { life: 9 },
          attacks: { shot: { delayMs: 5000, shoot: { projectile: 'dart' } } },
        },
        'relics/charm.json': relic,
      },
      { hero: { items: ['charm'] }, things: [{ name: 'archer', is: 'archer', at: [9, 4] }], forMs: 2000 },
    )
      .of('damage')
      .map(({ from, to }) => `${from} hits ${to}`);
  const near = (action: string) => ({
    rules: { it: { on: 'every', everyMs: 17, then: [{ do: action, to: 'foeShots', within: 30 }] } },
  });

  it('can be cleared or reflected by an action', () => {
    expect([under({}), under(near('remove')), under(near('reflect'))]).toEqual([
      ['archer hits hero'],
      [],
      ['hero hits archer'],
    ]);
  });

  it('can be reflected as they hit', () => {
    const mirror = {
      on: 'beforeHurt',
      if: "has(event, 'shot')",
      then: [{ do: 'reflect', to: 'shot' }, { do: 'blockHit' }],
    };
    expect(under({ rules: { mirror } })).toEqual(['hero hits archer']);
  });
});
