import type { Game } from '../../game/game.ts';
import type { Check } from '../library.ts';
import type { FileKind } from '../paths.ts';
import type { Fault } from '../problem.ts';
import { checkReferences } from '../stages/references.ts';

export const OWN_CHECKS: readonly Check[] = [];
export const OUTWARD_CHECKS: readonly Check[] = [checkReferences];
export type GameCheck = (game: Game) => Iterable<Fault & { kind: FileKind; id: string }>;
export const GAME_CHECKS: readonly GameCheck[] = [];
