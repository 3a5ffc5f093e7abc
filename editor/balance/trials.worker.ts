import { createHand, type Errand } from '../../engine/playtest/balance/pool.ts';

const hand = createHand();

addEventListener('message', ({ data }: MessageEvent<Errand>) => postMessage(hand(data)));
