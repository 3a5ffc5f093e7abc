import type { Watch } from '../../../schemas/playtest.ts';
import { isCertain, isKind, type Definition } from '../build-definition.ts';
import type { ValueProblem } from '../problem.ts';
import { listed, quote } from '../message-wording.ts';

const FILTERS = ['from', 'to', 'what'] as const;

/** What a playtest logs of each type of event. */
export const LOGGED_FIELDS: Readonly<Record<Watch['type'], readonly (typeof FILTERS)[number][]>> = {
  attack: ['from', 'what'],
  spawn: ['from', 'to', 'what'],
  damage: ['from', 'to'],
  heal: ['to'],
  death: ['to'],
  gain: ['to', 'what'],
  lose: ['to', 'what'],
  jump: ['from'],
  show: ['from', 'what'],
  choose: ['what'],
};

/** A watch asks only for what its events have, at a time that can come. */
export function* checkWatches(definition: Definition): Iterable<ValueProblem> {
  if (!isKind(definition, 'playtests')) return;
  for (const [name, watch] of Object.entries(definition.value.watch)) {
    if (!isCertain(definition, ['watch', name])) continue;
    const logged = LOGGED_FIELDS[watch.type];
    for (const field of FILTERS.filter((filter) => watch[filter] !== undefined && !logged.includes(filter))) {
      const message = `${quote(watch.type)} events have no "${field}", so this watch sees nothing. They have ${listed(logged.map(quote), 'and')}.`;
      yield { severity: 'warning', path: ['watch', name, field], part: 'key', message };
    }
    const { fromMs = 0, untilMs = Infinity } = watch;
    if (fromMs < untilMs) continue;
    const message = `this watch ends at ${untilMs} ms and starts at ${fromMs} ms, so it sees nothing.`;
    yield { severity: 'warning', path: ['watch', name, 'untilMs'], message };
  }
}
