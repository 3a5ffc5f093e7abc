import { describe, expect, it } from 'vitest';
import { box, play } from '../support/tiny-game.ts';

function filled(is: string, side: number) {
  const things = Array.from({ length: side * side }, (_, at) => ({
    is,
    at: [1 + (at % side), 1 + Math.floor(at / side)],
  }));
  return { room: { terrain: box(side + 2, side + 2), things }, forMs: 5000 };
}

describe('rules that run away stop play, and are named,', () => {
  it.each([
    [200, /limit of 100000 signals on their way.*"echo" of gong/],
    [0, /setting each other off without end.*"echo" of gong/],
  ])('when signals echo with a delay of %i ms', (delayMs, cause) => {
    const rules = {
      first: { on: 'every', everyMs: 100, then: [{ do: 'signal', signal: 'hum' }] },
      echo: { on: 'signal', then: [{ do: 'signal', signal: 'hum', to: 'all', delayMs }] },
    };
    expect(play({ 'props/gong.json': { rules } }, filled('gong', 16)).failures).toEqual([expect.stringMatching(cause)]);
  });

  it('when everything acts on everything', () => {
    const rules = { shine: { on: 'every', everyMs: 100, then: [{ do: 'cue', text: '!', to: 'all' }] } };
    expect(play({ 'props/lamp.json': { rules } }, filled('lamp', 30)).failures).toEqual([
      expect.stringMatching(/limit of 500000 targets in one tick.*"shine" of lamp/),
    ]);
  });

  it('when each spawned thing spawns up to a limit of its own', () => {
    const rules = { bud: { on: 'every', everyMs: 16, then: [{ do: 'spawn', what: 'mould', count: 9, limit: 9 }] } };
    const run = play({ 'props/mould.json': { faction: 'mould', rules } }, { things: [{ is: 'mould', at: [9, 4] }] });
    expect(run.failures).toEqual([expect.stringMatching(/limit of 50000 live things.*"bud" of mould/)]);
  });
});
