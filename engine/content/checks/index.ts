/** Every check that runs once a definition is resolved. A new one is a file in this folder and a line here. */
import type { Game } from '../../game/game.ts';
import type { Definition } from '../definition.ts';
import type { Check } from '../game-lookup.ts';
import type { OnProgress } from '../load.ts';
import type { FileKind } from '../paths.ts';
import type { ValueProblem } from '../problem.ts';
import { checkExpressions } from './expressions.ts';
import { checkReferences } from './references.ts';
import { checkVocabularies } from './vocabularies.ts';
import { checkActions } from './actions.ts';
import { checkAmounts } from './amounts.ts';
import { checkAnyEnemy } from './any-enemy.ts';
import { checkAssets } from './assets.ts';
import { checkAttackSlot } from './attack-slot.ts';
import { checkUnknownNames } from './unknown-names/index.ts';
import { checkDeletions } from './deletions.ts';
import { checkEventValues } from './event-values.ts';
import { checkFloor } from './floor.ts';
import { checkGivenVariables } from './given-variables.ts';
import { checkGrids } from './grids.ts';
import { checkImageFrames } from './image-frames.ts';
import { checkKeys } from './keys.ts';
import { checkLanguages } from './languages.ts';
import { checkLayers } from './layers.ts';
import { checkLootCircles, checkLootEntries } from './loot.ts';
import { checkMusic } from './music.ts';
import { checkNames } from './reserved-names.ts';
import { checkNoEffect } from './no-effect.ts';
import { checkPalette } from './palette.ts';
import { checkPlaceholders } from './placeholders.ts';
import { checkPlacements } from './placements.ts';
import { checkPlaces } from './inside-room.ts';
import { checkEndings } from './playable/endings.ts';
import { checkPools } from './playable/pools.ts';
import { checkRooms } from './playable/rooms.ts';
import { checkTarget } from './balance-target.ts';
import { checkTerrain } from './terrain.ts';
import { checkTileset } from './tileset.ts';
import { checkTimes } from './times.ts';
import { checkWatches } from './watches.ts';

/** Checks of a definition in itself. One that fails them is left out of the partial content. */
export const OWN_CHECKS: readonly Check[] = [
  checkExpressions,
  checkNames,
  checkDeletions,
  checkGrids,
  checkActions,
  checkPlacements,
  checkFloor,
  checkLootEntries,
  checkTileset,
  checkMusic,
  checkLanguages,
  checkTarget,
  checkAmounts,
  checkTimes,
  checkEventValues,
  checkKeys,
  checkWatches,
];

/** Checks that a definition fits what is around it. One that fails only these can still be drawn and edited. */
export const OUTWARD_CHECKS: readonly Check[] = [
  checkReferences,
  checkVocabularies,
  checkAssets,
  checkPalette,
  checkImageFrames,
  checkTerrain,
  checkLayers,
  checkPlaces,
  checkAnyEnemy,
  checkGivenVariables,
  checkAttackSlot,
  checkLootCircles,
  checkPlaceholders,
];

/**
 * A check that needs the linked game. It runs on every load that has no other error, so a slow one should remember
 * its answers by definition: those in `game.content` stay `===` until their files change.
 */
export type GameCheck = (
  game: Game,
  definitions: readonly Definition[],
  onProgress?: OnProgress,
) => Iterable<GameProblem>;
export type GameProblem = ValueProblem & { kind: FileKind; id: string };

export const GAME_CHECKS: readonly GameCheck[] = [
  checkPools,
  checkRooms,
  checkEndings,
  checkUnknownNames,
  checkNoEffect,
];
