import { describe, expect, it } from 'vitest';
import { numbersIn } from '../../engine/content/list-blanks-and-drafts.ts';
import { contentOf, load, placesOf, problemsOf, ruleThat, SETTINGS } from './game-files.ts';

function childOf(parent: object, child: object) {
  return contentOf({ 'enemies/parent.json': parent, 'enemies/child.json': { extends: 'parent', ...child } }).enemies
    .child;
}

describe('extends', () => {
  it("merges objects with the parent's keys first, and replaces lists", () => {
    const child = childOf(
      { stats: { life: 1, speed: 2 }, tags: ['a', 'b'] },
      { stats: { luck: 3, life: 4 }, tags: ['c'] },
    );
    expect(JSON.stringify(child.stats)).toBe('{"life":4,"speed":2,"luck":3}');
    expect(child.tags).toEqual(['c']);
  });

  it('deletes with null, which brings back a default', () => {
    const child = childOf(
      { sight: 9, flies: true, stats: { life: 1 } },
      { sight: null, flies: null, stats: { life: null } },
    );
    expect(child).toEqual(childOf({}, {}));
  });

  it('takes null as absent in a file with no parent, inside lists too', () => {
    expect(childOf({ sight: null, ...ruleThat({ do: 'kill', within: null }) }, {})).toEqual(
      childOf(ruleThat({ do: 'kill' }), {}),
    );
  });

  it('replaces a draft and a text whole', () => {
    const parent = { name: { en: 'A', es: 'B' }, sight: { draft: 5, min: 4, max: 6 } };
    expect(childOf(parent, { name: { en: 'C' }, sight: { draft: 50 } })).toEqual(
      childOf({ name: { en: 'C' }, sight: 50 }, {}),
    );
  });

  it('starts a mover afresh only when its "by" changes', () => {
    const parent = { move: { by: 'chase', distance: 9, swayDeg: 5 } };
    expect(childOf(parent, { move: { by: 'wander' } }).move).toMatchObject({ by: 'wander', swayDeg: 0 });
    expect(childOf(parent, { move: { by: 'chase', distance: 1 } }).move).toMatchObject({ distance: 1, swayDeg: 5 });
    expect(childOf(parent, { move: { distance: 1 } }).move).toMatchObject({ by: 'chase', distance: 1, swayDeg: 5 });
  });

  it('starts a strike afresh only when its shape changes', () => {
    const striking = (strike: object) => ({ attacks: { hit: { strike } } });
    expect(childOf(striking({ reach: 99 }), striking({ shape: 'thrust' })).attacks.hit.strike?.reach).toBe(24);
    expect(childOf(striking({ reach: 99 }), striking({ shape: 'slash' })).attacks.hit.strike?.reach).toBe(99);
  });

  it('checks required fields after inheriting', () => {
    expect(contentOf({ 'rooms/b.json': { extends: 'hall' } }).rooms.b.terrain).toHaveLength(4);
    expect(problemsOf({ 'rooms/b.json': { extends: 'hall', terrain: null } })).toEqual([
      expect.stringContaining('rooms/b.json# this file needs "terrain"'),
    ]);
  });

  it("reports a parent's problem once, in the parent", () => {
    const parent = { spirte: 'x', stats: { lfe: 1 }, loot: { chance: 1 }, priority: 'nope' };
    const problems = problemsOf({
      'enemies/parent.json': parent,
      'enemies/a.json': { extends: 'parent', loot: { chance: 0.5 } },
      'enemies/b.json': { extends: 'a', stats: { speed: 1 } },
    });
    expect(problems.map((problem) => problem.split(' ')[0])).toEqual(
      ['/spirte', '/stats/lfe', '/loot', '/priority'].map((pointer) => `enemies/parent.json#${pointer}`),
    );
  });

  it('names the child that breaks an inherited value', () => {
    const parent = { vars: { rage: 1 }, priority: 'rage' };
    expect(
      problemsOf({ 'enemies/parent.json': parent, 'enemies/a.json': { extends: 'parent', vars: { rage: null } } }),
    ).toEqual([
      expect.stringMatching(/^enemies\/parent.json#\/priority unknown name "rage".*inherited by enemies\/a.json/),
    ]);
  });

  it('does not guess at what an unreadable or missing parent would have given', () => {
    const child = {
      extends: 'base',
      things: [{ is: 'nobody', at: [1, 1] }],
      ...ruleThat({ do: 'heal', amount: 'rage' }),
    };
    expect(placesOf({ 'rooms/base.json': '{', 'rooms/b.json': child })).toEqual([
      expect.stringContaining('unknown hero, enemy or prop "nobody"'),
      expect.stringContaining('rooms/base.json:1:2'),
    ]);
    expect(problemsOf({ 'rooms/b.json': { extends: 'hal' } })).toEqual([
      'rooms/b.json#/extends unknown room "hal". Did you mean "hall"?',
    ]);
  });

  it('reports a circle once', () => {
    const circle = {
      'props/a.json': { extends: 'b' },
      'props/b.json': { extends: 'a' },
      'props/c.json': { extends: 'a' },
    };
    expect(problemsOf(circle)).toEqual([
      'props/a.json#/extends "extends" goes round in a circle: "a" extends "b" extends "a".',
    ]);
    expect(problemsOf({ 'props/a.json': { extends: 'a' } })).toHaveLength(1);
  });

  it('refuses a parent of another kind', () => {
    expect(problemsOf({ 'enemies/a.json': { extends: 'onin' } })).toEqual([
      expect.stringContaining('heroes/ is of another kind'),
    ]);
  });

  it('warns of a null that misspells what it should delete', () => {
    const { content, problems } = load({
      'props/a.json': ruleThat(),
      'props/b.json': { extends: 'a', rules: { acts: null } },
    });
    expect(content).not.toBeNull();
    expect(problems).toMatchObject([{ severity: 'warning', file: 'props/b.json', pointer: '/rules/acts' }]);
  });
});

describe('resolving', () => {
  it('fills in defaults inside defaults, and drops notes and $schema', () => {
    const content = contentOf({
      'enemies/a.json': { $schema: 'x', notes: 'n', body: { notes: 'n' }, sight: { draft: 1, notes: 'n' } },
    });
    expect(content.heroes.onin.move).toMatchObject({ by: 'player', graceMs: 100 });
    expect(content.game.rarities.common.luck).toBe(0);
    expect(JSON.stringify(content)).not.toMatch(/notes|schema|extends/);
  });

  it('plays a blank as its default, and warns once', () => {
    const { content, problems, blanks } = load({
      'game.json': { ...SETTINGS, stats: { mana: { pool: true, default: 7 } } },
      'enemies/a.json': { stats: { life: '__', mana: '__' }, attacks: { hit: { delayMs: '__' } } },
      'enemies/b.json': { extends: 'a' },
    });
    expect(content?.enemies.b).toMatchObject({ stats: { life: 10, mana: 7 }, attacks: { hit: { delayMs: 500 } } });
    expect(problems.map(({ severity, file }) => `${severity} ${file}`)).toEqual(
      Array(3).fill('warning enemies/a.json'),
    );
    expect(blanks.map(({ value, used }) => [value, used])).toEqual([
      [null, 10],
      [null, 7],
      [null, 500],
    ]);
  });

  it('lists the numbers of a file that are open or could be', () => {
    const text =
      '{ "stats": { "life": { "draft": 3, "max": 9 } }, "body": { "width": 8 }, "move": { "distance": 4 }, "sight": "__" }';
    expect(numbersIn('enemies/a.json', text)).toMatchObject([
      { pointer: '/stats/life', state: 'draft', value: 3, max: 9, id: 'a' },
      { pointer: '/move/distance', state: 'settled', value: 4, field: { unit: 'px' } },
      { pointer: '/sight', state: 'blank', value: null, used: 32 },
    ]);
  });

  it('is not confused by ids and keys that objects have built in', () => {
    const content = contentOf({
      'enemies/__proto__.json': '{ "attacks": { "__proto__": {}, "constructor": {} }, "vars": { "toString": 1 } }',
      'enemies/constructor.json': { extends: '__proto__', priority: 'toString' },
    });
    expect(Object.keys(content.enemies)).toEqual(['__proto__', 'constructor']);
    expect(Object.keys(Object.values(content.enemies)[1].attacks)).toEqual(['__proto__', 'constructor']);
    expect(
      problemsOf({ 'enemies/a.json': { sprite: 'constructor', toString: 1, stats: { valueOf: 1 } } }),
    ).toHaveLength(3);
  });
});
