import { linkGame } from '../../engine/game/game.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { contentOf, SETTINGS, type Written } from '../content/game-files.ts';

/** An empty walled room of this many columns and rows. */
export function box(columns = 15, rows = 9) {
  const wall = '#'.repeat(columns);
  return [wall, ...Array(rows - 2).fill(`#${'.'.repeat(columns - 2)}#`), wall];
}

const BASICS: Written = {
  'heroes/onin.json': { stats: { life: 10, mana: 100, speed: 96 } },
  'enemies/dummy.json': { stats: { life: 100 } },
  'projectiles/dart.json': { body: { width: 4, height: 4 }, stats: { speed: 240 } },
  'weapons/sword.json': { slot: 'melee', attack: { delayMs: 500, damage: 2, strike: { shape: 'slash', reach: 24 } } },
  'weapons/bow.json': { slot: 'ranged', attack: { delayMs: 500, damage: 3, shoot: { projectile: 'dart' } } },
};

/** The files that make a tiny game a side-view one. */
export const SIDE: Written = {
  'game.json': { ...SETTINGS, view: 'side', controls: { ...SETTINGS.controls, drag: { keys: ['MouseMiddle'] } } },
  'heroes/onin.json': { stats: { life: 10, speed: 96, jump: 300, gravity: 900 } },
};

/** A hero, a dummy, a sword and a bow, with these files added or replaced, through the real loader. */
export function tinyGame(files: Written = {}) {
  return linkGame(contentOf({ ...BASICS, ...files }));
}

/** Runs a playtest in a tiny game. Unless it says otherwise, the hero is at [2, 4] of an empty room. */
export function play(files: Written, { hero, ...playtest }: Record<string, unknown> & { hero?: object }) {
  const written = { room: { terrain: box() }, hero: { at: [2, 4], ...hero }, ...playtest };
  const game = tinyGame({ ...files, 'playtests/it.json': written });
  const result = runPlaytest(game, game.content.playtests.it, 'playtests/it.json');
  const events = (type: string, to?: string) =>
    result.events.filter((event) => event.type === type && (to === undefined || event.to === to));
  return {
    ...result,
    hero: result.things.hero,
    of: events,
    times: (type: string, to?: string) => events(type, to).map(({ ms }) => ms),
    amounts: (type: string, to?: string) => events(type, to).map(({ amount }) => amount),
  };
}

export function dummy(at: number[], more: object = {}) {
  return { name: 'dummy', is: 'dummy', at, idle: true, ...more };
}

export function attacking(control: string, aim: number[], forMs = 1, atMs = 0) {
  return [
    { atMs, aim },
    { atMs, hold: control, forMs },
  ];
}
