import { map, number, object, optional, type NumberOptions } from './fields.ts';

/** The stats that the engine knows. `game.json` declares any others. `blank` is what `"__"` plays as. */
export const ENGINE_STATS: Readonly<Record<string, NumberOptions & { description: string }>> = {
  life: { description: 'Life at the start. A thing without it cannot be hit.', min: 0, blank: 10 },
  maxLife: { description: 'The most life that it can have: its starting life unless given.', min: 0, blank: 10 },
  speed: { description: 'How fast it moves.', unit: 'px/s', min: 0, blank: 60 },
  jump: { description: 'The upward speed that a jump starts with.', unit: 'px/s', min: 0, blank: 300 },
  airJumps: { description: 'Extra jumps in the air, restored on landing.', min: 0, blank: 0 },
  gravity: { description: 'How fast it gathers speed as it falls.', unit: 'px/s²', blank: 900 },
  defense: { description: 'The share of damage that is taken away.', min: 0, max: 1, blank: 0 },
  luck: { description: 'More than 1 gives more loot, and better.', min: 0, blank: 1 },
  knockbackResistance: { description: 'The share of knockback that it ignores.', min: 0, max: 1, blank: 0 },
};

/** A map of stats to numbers, in which the engine's own stats carry their help, unit and range. */
export function stats(description: string): ReturnType<typeof map<ReturnType<typeof number>>> {
  const known = Object.entries(ENGINE_STATS).map(([stat, { description: help, ...options }]) => [
    stat,
    number(help, options),
  ]);
  const schema = map(description, { of: 'stat' }, number('A stat that game.json declares.', { blank: 0 }));
  return Object.assign(schema, { properties: Object.fromEntries(known) as object });
}

export const caps = map(
  "Limits on this actor's stats, applied after modifiers.",
  { of: 'stat' },
  object('A range.', {
    min: optional(number('The least.', { blank: 0 })),
    max: optional(number('The most.', { blank: 1000 })),
  }),
);
