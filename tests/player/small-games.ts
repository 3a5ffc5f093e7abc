import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';

export type Files = Record<string, unknown>;

const WALLS = ['#############', ...Array<string>(5).fill('#...........#'), '#############'];

export function room(things: object[], fields: object = {}) {
  return { terrain: WALLS, start: [2, 3], things, ...fields };
}

/** A hero with a sword in an empty hall, which has a door to a second room. */
export function topDown(settings: object = {}, files: Files = {}): Files {
  return {
    'game.json': {
      format: 1,
      title: 'Cellar',
      languages: ['en', 'es'],
      hero: 'knight',
      firstFloor: 'cellar',
      storageKey: 'cellar',
      controls: { strike: { keys: ['MouseLeft'] } },
      slots: { hand: { control: 'strike' } },
      ...settings,
    },
    'heroes/knight.json': { stats: { life: 3, speed: 140 }, items: ['sword'] },
    'weapons/sword.json': { slot: 'hand', attack: { damage: 5, delayMs: 100, strike: { reach: 40 } } },
    'relics/charm.json': { name: 'Lucky <b>Charm</b>', description: 'It glitters.', rarity: 'rare' },
    'enemies/dummy.json': { stats: { life: 5 } },
    'enemies/nettle.json': { name: 'Nettle', mustDie: false, contact: { damage: 9 }, body: { height: 80 } },
    'props/goal.json': { body: { height: 80 }, pickUp: {}, rules: { on: { on: 'collect', then: [{ do: 'goto' }] } } },
    'floors/cellar.json': { rooms: [{ room: 'hall' }, { room: 'vault', at: [1, 0] }] },
    'rooms/hall.json': room([]),
    'rooms/vault.json': room([]),
    ...files,
  };
}

export function gameOf(files: Files) {
  const texts = new Map(Object.entries(files).map(([path, value]) => [path, JSON.stringify(value)]));
  const { content, problems } = loadGame(texts);
  if (!content) throw new Error(problems.map(({ file, message }) => `${file}: ${message}`).join('\n'));
  return linkGame(content);
}
