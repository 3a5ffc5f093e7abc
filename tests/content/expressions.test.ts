import { describe, expect, it } from 'vitest';
import { load, problemsOf, ruleThat, TERRAIN } from './game-files.ts';

/** Each problem of a rule's condition, as the text that it marks and its message. */
function marked(source: string): [string, string][] {
  const text = JSON.stringify({
    tags: ['undead'],
    vars: { rage: 1, daño: 2 },
    rules: { r: { on: 'hit', if: source } },
  });
  return load({ 'relics/r.json': text }).problems.map(({ column, endColumn, message }) => [
    text.slice(column - 1, endColumn - 1),
    message,
  ]);
}

describe('an expression', () => {
  it.each([
    'self.life < self.maxLife / 2 && !other.grounded',
    "has(other, 'undead') || link.alive || owner.maxMana > hero.coins",
    'lerp(rage, daño, event.charge) >= (hero.alive ? -Infinity : min(1e3, .5))',
  ])('may be %s', (source) => {
    expect(marked(source)).toEqual([]);
  });

  it.each([
    ['1.5 < self.lfe', 'lfe', 'Did you mean "life"?'],
    ['rage > 0 && rgae > 0', 'rgae', 'Did you mean "rage"?'],
    ['life > 0', 'life', 'Did you mean self.life?'],
    ['self.rage > 0', 'rage', 'A variable is written alone'],
    ['othr.life > 0', 'othr', 'Did you mean "other"?'],
    ['event.amout > 0', 'amout', 'Did you mean "amount"?'],
    ['has(self, "a") && self.nope > 1', 'nope', 'Declare it in game.json'],
    ['self.life', 'self.life', 'is a number, where true or false is needed'],
    ['self.alive + 1 > 0', 'self.alive', 'where a number is needed'],
    ["rage == 'high'", "'high'", 'is text'],
    ['other == 1', 'other', 'is not a value'],
    ['cube(rage) > 1', 'cube', 'unknown function'],
    ['lerp(1, 2) > 1', 'lerp', 'takes 3 values, not 2'],
    ['has(self, undead)', 'has', 'in single quotes'],
    ['__ > 1', '__', 'always a whole value'],
    ['rage = 1', '=', 'compare with "=="'],
    ['self.alive and hero.alive', 'and', 'write &&'],
    ['rage > 1,5', ',', 'with a point'],
    ['rage ** 2 > 1', '*', 'not an operator'],
    [`${'1+'.repeat(500)}1 > 0`, '1', 'limit of 1000 characters'],
  ])('is refused at the cause in %s', (source, cause, words) => {
    expect(marked(source)).toEqual([[cause, expect.stringContaining(words)]]);
  });

  it('gives every problem in it', () => {
    expect(marked('aa > bb').map(([cause]) => cause)).toEqual(['aa', 'bb']);
  });

  it('must give a number in an amount, which may be Infinity', () => {
    expect(problemsOf({ 'relics/r.json': ruleThat({ do: 'heal', amount: 'Infinity' }) })).toEqual([]);
    expect(problemsOf({ 'relics/r.json': ruleThat({ do: 'heal', amount: '1 > 0' }) })).toEqual([
      expect.stringContaining('a number is needed'),
    ]);
  });

  const hall = { terrain: TERRAIN, vars: { waves: 0 }, things: [{ is: 'onin', at: [1, 1], name: 'twin' }] };

  it("in a room reads the room's variables and named things, but no owner", () => {
    const rules = ruleThat({ do: 'heal', to: 'twin', amount: 'twin.life + waves + owner.life' });
    expect(problemsOf({ 'rooms/hall.json': { ...hall, ...rules } })).toEqual([
      expect.stringContaining('unknown name "owner"'),
    ]);
  });

  it("in a playtest reads its things, its room's, its watches and the run, but no self", () => {
    const playtest = {
      room: 'hall',
      things: [{ is: 'onin', at: [2, 1], name: 'dummy' }],
      track: ['hero', 'twin'],
      watch: { hits: { type: 'damage' } },
      expect: [
        "twin.alive && dummy.life < hits.total && outcome == 'won' && floor != room",
        { atMs: 500, that: 'ms > self.life' },
      ],
    };
    expect(problemsOf({ 'rooms/hall.json': hall, 'playtests/p.json': playtest })).toEqual([
      expect.stringContaining('/expect/1/that unknown name "self"'),
    ]);
  });
});
