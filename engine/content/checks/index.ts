/** Every check that runs once a definition is resolved. A new one is a file in this folder and a line here. */
import type { Game } from '../../game/game.ts';
import type { Definition } from '../build-definition.ts';
import type { Check } from '../tracked-game-lookup.ts';
import type { OnProgress } from '../load.ts';
import type { FileKind } from '../classify-file-paths.ts';
import type { ValueProblem } from '../problem.ts';
import { checkExpressions } from './expressions.ts';
import { checkReferences } from './referenced-ids-exist.ts';
import { checkVocabularies } from './words-are-declared.ts';
import { checkActions } from './exclusive-action-fields.ts';
import { checkAmounts } from './constant-expressions.ts';
import { checkAnyEnemy } from './any-enemy-has-match.ts';
import { checkAssets } from './assets-exist.ts';
import { checkAudio } from './audio-can-be-decoded.ts';
import { checkAttackSlot } from './attack-has-slot.ts';
import { checkUnknownNames } from './unknown-names/index.ts';
import { checkDeletions } from './null-deletes-inherited-key.ts';
import { checkEventValues } from './event-values-available.ts';
import { checkFloor } from './floor-layout-fields.ts';
import { checkVariableRanges } from './game-variable-ranges.ts';
import { checkGivenVariables } from './given-variables-exist.ts';
import { checkGrids } from './rectangular-grids.ts';
import { checkImageFrames } from './frames-inside-image.ts';
import { checkKeys } from './control-keys.ts';
import { checkLanguages } from './duplicate-languages.ts';
import { checkLayers } from './layer-legends.ts';
import { checkLootCircles, checkLootEntries } from './loot-entries-and-cycles.ts';
import { checkMusic } from './music-patterns.ts';
import { checkNames } from './reserved-names.ts';
import { checkNoEffect } from './no-effect.ts';
import { checkPanel } from './panel-pages.ts';
import { checkPalette } from './pixels-in-palette.ts';
import { checkPlaceholders } from './text-placeholders.ts';
import { checkPlacements } from './placement-count-and-fields.ts';
import { checkPlaces } from './places-inside-room.ts';
import { checkEndings } from './playable/floors-lead-to-win.ts';
import { checkHeroCanKill } from './playable/hero-can-kill.ts';
import { checkFloorMaps } from './playable/rooms-fit-floor-map.ts';
import { checkPools } from './playable/enough-rooms-in-pool.ts';
import { checkRooms } from './playable/check-every-room.ts';
import { checkUnboundControls } from './playable/unbound-controls.ts';
import { checkSceneRules } from './scenes-leave-time-to-play.ts';
import { checkTarget } from './balance-target.ts';
import { checkTerrain } from './terrain-in-legend.ts';
import { checkTerrainChanges } from './changed-terrain-characters.ts';
import { checkTileset } from './tileset-legend.ts';
import { checkTimes } from './times-meant-as-seconds.ts';
import { checkWatches } from './playtest-watches.ts';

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
  checkPanel,
  checkTileset,
  checkMusic,
  checkLanguages,
  checkTarget,
  checkAmounts,
  checkTimes,
  checkEventValues,
  checkKeys,
  checkWatches,
  checkVariableRanges,
  checkSceneRules,
];

/** Checks that a definition fits what is around it. One that fails only these can still be drawn and edited. */
export const OUTWARD_CHECKS: readonly Check[] = [
  checkReferences,
  checkVocabularies,
  checkAssets,
  checkAudio,
  checkPalette,
  checkImageFrames,
  checkTerrain,
  checkTerrainChanges,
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
  checkFloorMaps,
  checkRooms,
  checkEndings,
  checkHeroCanKill,
  checkUnboundControls,
  checkUnknownNames,
  checkNoEffect,
];
