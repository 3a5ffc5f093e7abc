import { expose } from 'comlink';
import { gameFromDesign } from '../../../engine/design/make-game/game-from-design.ts';

export type MakeGameWorker = typeof gameFromDesign;
expose(gameFromDesign);
