import { makeInput } from '../../engine/sim/index.ts';
import type { Leg, LegsByPlaytest } from './plan.ts';

type Level = 'forest' | 'caves' | 'ruins' | 'warren' | 'keep';
/** A leg, or a chest that only the whole run stops for. */
type Step = Leg | { chest: string };

/** The way through each level, as far as its doors. None of it needs a relic. */
const WAYS: Record<Level, Step[]> = {
  forest: [
    { to: [44, 18] },
    { to: [64, 18] },
    { chest: 'firstChest' },
    { to: [96, 21] },
    { to: [131, 18] },
    { kill: 'guard' },
    { chest: 'guardedChest' },
    { to: [171, 19] },
    { to: [199, 21] },
    { to: 'key' },
    { use: 'door' },
  ],
  caves: [
    { to: [35, 14] },
    { to: [66, 14] },
    { kill: 'guard' },
    { chest: 'guardedChest' },
    { to: [114, 14] },
    { to: [127, 36] },
    { to: [104, 30] },
    { to: [83, 36] },
    { to: [62, 33] },
    { to: 'key' },
    { chest: 'roostChest' },
    { use: 'door' },
    { to: [50, 36] },
    { to: [30, 34] },
    { to: [16, 36] },
  ],
  ruins: [
    { kill: 'firstShaman' },
    { chest: 'firstChest' },
    { to: [78, 26] },
    { to: [107, 27] },
    { kill: 'towerShaman' },
    { to: [108, 9] },
    { kill: 'guard' },
    { chest: 'guardedChest' },
    { to: [117, 9] },
    { kill: 'bridgeShaman' },
    { to: [160, 17] },
    { kill: 'lowShaman' },
    { kill: 'highShaman' },
    { to: [198, 21] },
  ],
  warren: [
    { to: [36, 11] },
    { kill: 'gateNest' },
    { chest: 'firstChest' },
    { to: [87, 11] },
    { kill: 'shaman' },
    { kill: 'eastNest' },
    { to: [128, 23] },
    { to: [86, 23] },
    { to: [68, 23] },
    { to: [47, 23] },
    { kill: 'westNest' },
    { kill: 'guard' },
    { chest: 'guardedChest' },
    { to: [24, 40] },
    { to: [73, 40] },
    { to: [92, 40] },
    { to: [111, 38] },
  ],
  keep: [
    { to: [30, 31] },
    { kill: 'yardElite' },
    { to: [62, 28] },
    { to: [75, 26] },
    { to: [95, 31] },
    { chest: 'hallChest' },
    { to: [102, 17] },
    { kill: 'barracksShaman' },
    { kill: 'guard' },
    { chest: 'guardedChest' },
    { to: 'key' },
    { to: [102, 17] },
    { use: 'door' },
    { to: [133, 17] },
    { to: [168, 17] },
    { kill: 'firstElite' },
    { kill: 'secondElite' },
    { kill: 'throneShaman' },
  ],
};

/** Opens a chest, lets what it held land, and picks that up. */
function loot(chest: string): Leg[] {
  return [
    { use: chest },
    { play: (_world, tick) => (tick < 40 ? makeInput([]) : null) },
    {
      *script(world) {
        const [hero] = world.things;
        const prize = world.things.findLast((thing) => thing.item !== null && Math.abs(thing.x - hero.x) < 64);
        while (prize?.alive) yield makeInput([prize.x < hero.x ? 'left' : 'right']);
      },
    },
  ];
}

function legsOf(level: Level, door: string, opensChests: boolean = false): Leg[] {
  const legs = WAYS[level].flatMap((step) => ('chest' in step ? (opensChests ? loot(step.chest) : []) : [step]));
  return [...legs, { use: door }];
}

function wholeRun(...stages: [Level, door: string][]): Leg[] {
  return stages.flatMap(([level, door]) => legsOf(level, door, true));
}

export const routes: LegsByPlaytest = {
  'win-forest-to-caves': legsOf('forest', 'toCaves'),
  'win-forest-to-ruins': legsOf('forest', 'toRuins'),
  'win-caves-to-warren': legsOf('caves', 'toWarren'),
  'win-caves-to-keep': legsOf('caves', 'toKeep'),
  'win-ruins-to-warren': legsOf('ruins', 'toWarren'),
  'win-ruins-to-keep': legsOf('ruins', 'toKeep'),
  'win-warren': legsOf('warren', 'exit'),
  'win-keep': legsOf('keep', 'exit'),
  'whole-run-caves-warren': wholeRun(['forest', 'toCaves'], ['caves', 'toWarren'], ['warren', 'exit']),
  'whole-run-ruins-keep': wholeRun(['forest', 'toRuins'], ['ruins', 'toKeep'], ['keep', 'exit']),
};
