import { linkGame, type Game } from '../../engine/game/game.ts';
import { ContentFault } from '../../engine/sim/fault.ts';
import type { Content } from '../../schemas/content.ts';
import type { Kind } from '../../schemas/kinds.ts';
import { measure, type Measures } from './measures.ts';

export interface Order {
  content: Content;
  kind: Kind;
  /** The most wanted first. */
  ids: string[];
  opponent: string | undefined;
  number: number;
}

export interface Delivery {
  number: number;
  measured: [id: string, measures: Measures][];
}

/** How long it works before it reports, and looks for a newer order. */
const SHIFT_MS = 120;

let timer: ReturnType<typeof setTimeout> | undefined;

function work(game: Game, order: Order): void {
  const measured: Delivery['measured'] = [];
  for (const start = performance.now(); performance.now() - start < SHIFT_MS;) {
    const id = order.ids.shift();
    if (id === undefined) break;
    try {
      measured.push([id, measure(game, order.kind, id, order.opponent)]);
    } catch (error) {
      if (!(error instanceof ContentFault)) throw error;
      measured.push([id, {}]);
    }
  }
  postMessage({ number: order.number, measured } satisfies Delivery);
  if (order.ids.length > 0) timer = setTimeout(() => work(game, order));
}

addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  clearTimeout(timer);
  work(linkGame(order.content), order);
});
