import { tunableGame } from '../../engine/content/try-draft-values.ts';
import { createPool, createTrialWorker } from '../../engine/balance/worker-pool.ts';

const sword = (damage: unknown, delayMs = 300) => ({
  slot: 'melee',
  rarity: 'common',
  attack: { delayMs, damage, strike: { shape: 'slash', reach: 26 } },
});
const TERRAIN = ['###########', ...Array(5).fill('#.........#'), '###########'];

/** Two rooms and some stairs, with nothing wrong. A bot wins it in about ten seconds. */
export const BALANCE_GAME: Record<string, object> = {
  'game.json': {
    format: 1,
    title: 'Lab',
    hero: 'knight',
    firstFloor: 'cellar',
    endless: true,
    slots: { melee: { control: 'melee' } },
    controls: { melee: { keys: ['MouseLeft'] } },
  },
  'heroes/knight.json': { stats: { life: 5, speed: 100 }, immuneMs: 500, items: ['sword'] },
  'weapons/sword.json': sword(2),
  'weapons/axe.json': sword({ draft: 4, min: 1, max: 60 }, 500),
  'weapons/mace.json': sword(5, 500),
  'enemies/rat.json': {
    stats: { life: { draft: 6, min: 1, max: 60 }, speed: 40 },
    move: { by: 'chase' },
    attacks: { bite: { range: 18, delayMs: 1000, windUpMs: 400, damage: 1, strike: { shape: 'slash', reach: 16 } } },
  },
  'enemies/ogre.json': { extends: 'rat', stats: { life: 12 } },
  'props/stairs.json': { interact: {}, rules: { leave: { on: 'interact', then: [{ do: 'goto' }] } } },
  'floors/cellar.json': { rooms: [{ room: 'hall' }, { room: 'den', at: [1, 0] }, { room: 'exit', at: [2, 0] }] },
  'rooms/hall.json': { terrain: TERRAIN, start: [1, 3], things: [{ is: 'rat', at: [5, 1] }] },
  'rooms/den.json': { terrain: TERRAIN, start: [1, 3], things: [{ is: 'ogre', at: [5, 5] }] },
  'rooms/exit.json': { terrain: TERRAIN, things: [{ is: 'stairs', at: [8, 3] }] },
};

export const STRONG_AXE = { 'weapons/axe.json': sword(40, 500) };
/** Nothing in its files looks wrong: it takes a fight to see that the ogre's shield never drops. */
export const ENDLESS_OGRE = {
  'relics/shielded.json': { immune: true },
  'enemies/ogre.json': { stats: { life: 12 }, items: ['shielded'] },
};
/** The den's air kills within two seconds, whatever the bot does. */
export const DEADLY_OGRE = {
  'enemies/ogre.json': {
    stats: { life: 100 },
    rules: { stink: { on: 'every', everyMs: 600, then: [{ do: 'damage', to: 'hero', amount: { draft: 2, min: 0 } }] } },
  },
};

export function hitsTarget(enemy: string, weapon: string, min: number, max: number) {
  return { measure: { by: 'hits', enemy, weapon }, min, max };
}

export function balanceFiles(changes: Record<string, object> = {}) {
  return new Map(Object.entries({ ...BALANCE_GAME, ...changes }).map(([path, value]) => [path, JSON.stringify(value)]));
}

export function balanceGame(changes: Record<string, object> = {}) {
  const game = tunableGame(balanceFiles(changes));
  if (!game) throw new Error('The lab game has an error.');
  return game;
}

/** The real pool, with its workers in this thread. */
export function poolOf(size = 1) {
  return createPool(() => {
    const worker = createTrialWorker();
    return async (batch) => structuredClone(worker.play(batch));
  }, size);
}

/** Enemies that kill a hero in a few seconds of a crowd, so that the study of relics is quick. No room has one. */
export const TOUGH_ENEMIES = {
  'floors/cellar.json': { rooms: [{ room: 'exit' }] },
  'enemies/rat.json': {
    stats: { life: 8, speed: 110 },
    move: { by: 'chase' },
    attacks: { bite: { range: 24, delayMs: 500, windUpMs: 50, damage: 1, strike: { shape: 'circle', reach: 30 } } },
  },
};

/** Each helps a little alone. The flint multiplies the damage to whatever the oil has soaked. */
export function relicPair(mul: number) {
  const little = { damage: { mul: 1.2 } };
  return {
    'statuses/oiled.json': { durationMs: 5000 },
    'relics/oil.json': { attackModifiers: { soak: { ...little, status: 'oiled' } } },
    'relics/flint.json': {
      attackModifiers: { edge: little },
      rules: { spark: { on: 'beforeHit', if: "has(other, 'oiled')", then: [{ do: 'changeHit', mul }] } },
    },
  };
}
