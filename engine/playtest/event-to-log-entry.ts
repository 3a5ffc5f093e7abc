import type { LOGGED_EVENTS } from '../../schemas/playtest.ts';
import type { WorldEvent } from '../sim/index.ts';

/** An event as a playtest reports it, with names in place of things. */
export interface LoggedEvent {
  ms: number;
  type: (typeof LOGGED_EVENTS)[number];
  from?: string | null;
  to?: string;
  what?: string;
  amount?: number;
}

export function logEvent(event: WorldEvent, ms: number): LoggedEvent[] {
  switch (event.type) {
    case 'attack':
      return [{ ms, type: 'attack', from: event.from.name, what: event.what }];
    case 'spawn':
      return [
        { ms, type: 'spawn', from: event.from?.name ?? null, to: event.to.name, what: event.to.item ?? event.to.is },
      ];
    case 'volley':
      return Array.from({ length: event.count }, (_, at) => ({
        ms,
        type: 'spawn',
        from: event.from.name,
        to: `${event.what}#${event.firstId + at}`,
        what: event.what,
      }));
    case 'damage':
      return [{ ms, type: 'damage', from: event.from?.name ?? null, to: event.to.name, amount: event.amount }];
    case 'heal':
      return [{ ms, type: 'heal', to: event.to.name, amount: event.amount }];
    case 'death':
      return [{ ms, type: 'death', to: event.to.name }];
    case 'gain':
    case 'lose':
      return [{ ms, type: event.type, to: event.to.name, what: event.what }];
    case 'jump':
      return [{ ms, type: 'jump', from: event.from.name }];
    case 'show':
      return [{ ms, type: 'show', from: event.from.name, what: event.panel }];
    case 'choose':
      return event.offered || event.refusal ? [] : [{ ms, type: 'choose', what: event.what }];
    default:
      return [];
  }
}
