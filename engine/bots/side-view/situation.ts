/** All that a bot goes by as he chooses one move. */
import type { Perception } from '../perception.ts';
import type { Place } from './graph/places.ts';
import type { RoomGraph } from './graph/room-graph.ts';
import type { KnownRoom } from './known-room.ts';
import type { Forecast, LookAhead } from './look-ahead.ts';
import type { Route } from './plan-route.ts';

export interface Situation {
  view: Perception;
  room: KnownRoom;
  graph: RoomGraph;
  ahead: LookAhead;
  /** Where he stands, unless he is in the air or somewhere odd. */
  place: Place | undefined;
  route: Route | undefined;
  /** The ticks until he next looks. */
  pause: number;
  /** The ticks for which he has got no nearer to his goal. */
  stalled: number;
  /** The controls of the abilities that are ready, and how long each is held. */
  abilities: readonly { bits: number; ticks: number }[];
}

/** In ticks. When he has got nowhere for this long he accepts a hurt, and after three times as long, any. */
const DARES_AFTER = 360;
const [HURT, DEATH] = [900, 50_000];

/** What he expects to suffer, as the ticks that he would wait to avoid it. Later is better, since it may not happen. */
export function harmOf({ stalled }: Situation, { hurts, hurtAt, dies, place }: Forecast): number {
  if (hurts === 0 && !dies) return 0;
  const getsThrough = place !== undefined;
  if (getsThrough && stalled > (dies ? 3 : 1) * DARES_AFTER) return hurts;
  return (dies ? DEATH : 0) + hurts * HURT - 2 * Math.min(hurtAt, 100);
}

/** Where a foe has long barred his way and would kill him, he tries his luck in the end, as a player would. */
export function risksDeath({ stalled }: Situation, { dies, isByFoe }: Forecast): boolean {
  return dies && isByFoe && stalled > 3 * DARES_AFTER;
}
