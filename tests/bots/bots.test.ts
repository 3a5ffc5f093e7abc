import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadPlayable } from '../../cli/load-game.ts';
import { linkGame } from '../../engine/game/game.ts';
import { makeBot, type Skill } from '../../engine/bots/bot.ts';
import { playWithBot } from '../../engine/bots/play-with-bot.ts';
import { recordingOf } from '../../engine/playtest/inputs-to-recording.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { hashWorld, startWorld, type Input, type World, type WorldEvent } from '../../engine/sim/index.ts';
import { SKILLS } from '../../schemas/playtest.ts';
import { SETTINGS, type Written } from '../content/game-files.ts';
import { CHECKOUT } from '../support/game-folder.ts';
import { box, tinyGame } from '../support/tiny-game.ts';

const FILES: Written = {
  'props/gate.json': { interact: {}, rules: { leave: { on: 'interact', then: [{ do: 'win' }] } } },
  'enemies/gunner.json': {
    stats: { life: 60 },
    attacks: {
      fire: { range: 999, delayMs: 700, windUpMs: 300, tracks: true, shoot: { projectile: 'dart', speed: 130 } },
    },
  },
  'tilesets/yard.json': { legend: { _: { is: 'pit' }, '^': { damage: 2 } } },
};
const GATE = { is: 'gate', at: [13, 4] };

/** A bot plays one room until the game ends or he is stuck; or, with `clear`, until the room is cleared. */
function trial(files: Written, written: Record<string, unknown>, skill: Skill = 'expert', clear = false) {
  const { terrain = box(), things = [], hero = {}, ...rest } = written;
  const setup = { room: { tileset: 'yard', terrain, things }, hero: { at: [2, 4], ...(hero as object) }, ...rest };
  const game = tinyGame({ ...FILES, ...files, 'playtests/it.json': setup });
  const events: WorldEvent[] = [];
  const { outcome, world } = playWithBot(game, game.content.playtests.it, {
    skill,
    until: (now) => clear && now.rooms[0].cleared,
    onTick: (now) => events.push(...now.events),
  });
  const [self] = world.things;
  const attacks = events.flatMap((event) => (event.type === 'attack' && event.from === self ? [event.what] : []));
  const hurts = events.filter((event) => event.type === 'damage' && event.to === self).length;
  return { outcome, world, hero: self, attacks, hurts };
}

describe('the top-down starter', () => {
  const game = linkGame(loadPlayable(join(CHECKOUT, 'content', 'starters', 'top-down')).content);

  it('is won by an expert, and leaves no skill stuck', () => {
    for (const seed of [1, 2, 3]) {
      const [novice, average, expert] = SKILLS.map((skill) => playWithBot(game, { seed }, { skill }).outcome);
      expect([novice, average]).not.toContain('stuck');
      expect(expert).toBe('won');
    }
  });

  it("replays a bot's run from the name of its skill, and from its inputs alone", () => {
    const inputs: Input[] = [];
    const { world } = playWithBot(game, { seed: 4 }, { skill: 'average', onTick: (_, input) => inputs.push(input) });
    const recording = recordingOf(game, inputs);
    const playtest = {
      seed: 4,
      hero: { stats: {}, items: [] },
      things: [],
      track: [],
      watch: {},
      expect: [],
      ...recording,
    };
    expect(runPlaytest(game, { ...playtest, inputs: [], bot: 'average' }, '').hash).toBe(hashWorld(world));
    expect(runPlaytest(game, playtest, '').hash).toBe(hashWorld(world));
  });
});

describe('in a fight', () => {
  it('beats an enemy with a weapon, both of a kind that no shipped game has', () => {
    const files = {
      'projectiles/spore.json': { stats: { speed: 70 }, lastsMs: 2500 },
      'props/puddle.json': {
        lastsMs: 4000,
        rules: { burn: { on: 'every', everyMs: 100, then: [{ do: 'damage', to: 'foes', within: 14 }] } },
      },
      'enemies/toad.json': {
        stats: { life: 60, speed: 45 },
        move: { by: 'chase' },
        contact: { damage: 2 },
        attacks: {
          belch: {
            range: 120,
            delayMs: 2000,
            windUpMs: 500,
            shoot: { projectile: 'spore', count: 6, spreadDeg: 360 },
            then: [{ do: 'spawn', what: 'puddle' }],
          },
        },
      },
      'weapons/sling.json': {
        slot: 'ranged',
        attack: { delayMs: 900, windUpMs: 200, damage: 2, burst: { count: 3 }, shoot: { projectile: 'dart' } },
      },
    };
    const things = [
      { is: 'toad', at: [17, 4] },
      { item: 'sling', at: [2, 8] },
    ];
    const run = trial(files, { terrain: box(21, 11), things }, 'expert', true);
    expect([run.outcome, new Set(run.attacks)]).toEqual(['reached', new Set(['sling'])]);
    expect(run.hurts).toBeLessThanOrEqual(2);
  });

  it('is hit less the better his skill', () => {
    const things = [3, 5].map((row) => ({ is: 'gunner', at: [12, row] }));
    const hero = { items: ['bow'], stats: { life: 500 } };
    const [novice, average, expert] = SKILLS.map((skill) =>
      [1, 2, 3, 4].reduce((sum, seed) => sum + trial({}, { seed, things, hero }, skill, true).hurts, 0),
    );
    expect(novice).toBeGreaterThan(average);
    expect(average).toBeGreaterThan(expert);
  });

  it('switches to the better weapon, and puts away one that would kill him', () => {
    const blade = (damage: number) => ({ slot: 'melee', attack: { damage, strike: {} } });
    const files = {
      'weapons/axe.json': blade(10),
      'weapons/doom.json': { ...blade(50), rules: { curse: { on: 'hurt', then: [{ do: 'kill' }] } } },
    };
    const run = trial(
      files,
      { things: [{ is: 'gunner', at: [12, 4] }], hero: { items: ['axe', 'sword', 'doom'] } },
      'expert',
      true,
    );
    expect([run.outcome, run.attacks.at(-1), run.attacks.includes('doom')]).toEqual(['reached', 'axe', false]);
  });

  it('strikes to refill the mana that he has spent, and then casts again', () => {
    const files = {
      'weapons/wand.json': { slot: 'ranged', attack: { damage: 4, cost: { mana: 50 }, shoot: { projectile: 'dart' } } },
      'weapons/knife.json': { slot: 'melee', attack: { damage: 0, gain: { mana: 25 }, strike: {} } },
    };
    const things = [{ is: 'gunner', at: [12, 4], stats: { life: 24 }, idle: true }];
    expect(trial(files, { things, hero: { items: ['wand', 'knife'] } }, 'average', true).outcome).toBe('reached');
  });

  it('leaves off shooting for a weapon that heals, but only while he is hurt', () => {
    const drain = { on: 'hit', then: [{ do: 'heal', amount: 1 }] };
    const files = {
      'weapons/wand.json': { slot: 'ranged', attack: { damage: 20, cost: { mana: 1 }, shoot: { projectile: 'dart' } } },
      'weapons/fang.json': { slot: 'melee', attack: { damage: 1, strike: {} }, rules: { drain } },
    };
    const things = [{ is: 'gunner', at: [12, 4], idle: true }];
    const strikes = (life: number) =>
      trial(
        files,
        { things, hero: { items: ['wand', 'fang'], stats: { life, maxLife: 10 } } },
        'expert',
        true,
      ).attacks.filter((what) => what === 'fang').length;
    expect(strikes(10)).toBe(0);
    expect(strikes(2)).toBeGreaterThanOrEqual(5);
  });

  it('raises a shield against a blow that he cannot get away from', () => {
    const files = {
      'statuses/safe.json': { immune: true, durationMs: 1000 },
      'relics/charm.json': { use: { control: 'interact', status: 'safe', cooldownMs: 1500 } },
      'enemies/quake.json': {
        stats: { life: 12 },
        attacks: { shake: { delayMs: 2000, windUpMs: 600, strike: { shape: 'circle', reach: 999 } } },
      },
    };
    const things = [{ is: 'quake', at: [12, 4] }];
    const hurtsWith = (items: string[]) =>
      [1, 2, 3, 4].reduce(
        (sum, seed) => sum + trial(files, { seed, things, hero: { items } }, 'expert', true).hurts,
        0,
      );
    expect(hurtsWith(['sword', 'charm'])).toBeLessThan(hurtsWith(['sword']) / 3);
  });

  it('turns to his foe in a game where he attacks the way that he faces', () => {
    const files = { 'game.json': { ...SETTINGS, aim: 'facing' } };
    const things = [{ is: 'dummy', at: [2, 1], stats: { life: 9 } }];
    expect(trial(files, { things, hero: { at: [9, 6], items: ['bow'] } }, 'average', true).outcome).toBe('reached');
  });
});

describe('between fights', () => {
  const wallWithGap = (gap: string) => box().map((row, at) => row.slice(0, 7) + (at === 4 ? gap : '#') + row.slice(8));

  it('walks round terrain that hurts', () => {
    const terrain = box().map((row, at) => (at > 1 && at < 8 ? `${row.slice(0, 6)}^^^${row.slice(9)}` : row));
    expect(trial({}, { terrain, things: [GATE] })).toMatchObject({ outcome: 'won', hurts: 0 });
  });

  it('breaks what is in the way', () => {
    const files = { 'props/crate.json': { solid: true, stats: { life: 4, knockbackResistance: 1 } } };
    const things = [GATE, { is: 'crate', at: [7, 4] }];
    expect(trial(files, { terrain: wallWithGap('.'), things, hero: { items: ['sword'] } }).outcome).toBe('won');
  });

  it('fetches the coin that works the lever that opens the way', () => {
    const files = {
      'props/coin.json': {
        pickUp: {},
        rules: { pay: { on: 'collect', then: [{ do: 'set', to: 'other', stat: 'coins', add: 1 }] } },
      },
      'props/lever.json': {
        interact: {},
        rules: { pull: { on: 'interact', if: 'other.coins > 0', then: [{ do: 'remove', to: 'link' }] } },
      },
      'props/bars.json': { solid: true, body: { width: 16, height: 16 } },
    };
    const things = [
      GATE,
      { is: 'bars', name: 'bars', at: [7, 4] },
      { is: 'lever', link: 'bars', at: [2, 3] },
      { is: 'coin', at: [5, 7] },
    ];
    const run = trial(files, { terrain: wallWithGap('.'), things });
    expect([run.outcome, run.world.tick < 600]).toEqual(['won', true]);
  });

  it('is stuck, and has not lost, where there is no way on', () => {
    expect(trial({}, { terrain: wallWithGap('_'), things: [GATE] }).outcome).toBe('stuck');
  });

  it('plays the same whatever is off the screen, and goes to look', () => {
    const terrain = box(90, 9);
    const opening = (things: object[]) => {
      const game = tinyGame({ ...FILES, 'playtests/it.json': { room: { terrain, things }, hero: { at: [45, 4] } } });
      const inputs: Input[] = [];
      const onTick = (_: World, input: Input) => inputs.push(input);
      const { outcome } = playWithBot(game, game.content.playtests.it, { skill: 'expert', onTick });
      return { outcome, inputs: inputs.slice(0, 120) };
    };
    const [left, right] = [1, 88].map((column) => opening([{ is: 'gate', at: [column, 4] }]));
    expect(left).toEqual(right);
    expect(left.outcome).toBe('won');
  });
});

it('leaves the world as it finds it', () => {
  const things = [{ is: 'gunner', at: [6, 4] }];
  const game = tinyGame({
    ...FILES,
    'playtests/it.json': { room: { terrain: box(), things }, hero: { items: ['bow'] } },
  });
  const world = startWorld(game, game.content.playtests.it);
  const before = hashWorld(world);
  makeBot(game, 'novice', 1).input(world);
  expect(hashWorld(world)).toBe(before);
});
