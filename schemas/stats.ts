import { map, number, object, optional } from './fields.ts';
import { ENGINE_STATS } from './vocabulary.ts';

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
