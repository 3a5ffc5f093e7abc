import { describe, expect, test } from 'vitest';
import { reportOf } from '../../engine/balance/build-report.ts';
import { playStudy, type OpenPlan } from '../../engine/balance/play-study.ts';
import { playtestOf } from '../../engine/balance/trial-types-and-setup.ts';
import { linkGame } from '../../engine/game/game.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { BALANCE_GAME, balanceGame, poolOf, relicPair, TOUGH_ENEMIES } from '../support/balance-game.ts';

async function study(changes: Record<string, object>, plan: Partial<OpenPlan>) {
  const game = linkGame(balanceGame(changes).content);
  const report = reportOf(
    game,
    await playStudy(game, { studies: ['runs'], skills: ['average'], seed: 1, ...plan }, poolOf()),
  );
  return { game, ...report, said: report.findings.map(({ type, message }) => `${type}: ${message}`) };
}

describe('a pick-up', () => {
  const heal = { do: 'heal', to: 'other', amount: 2 };
  const berry = (...then: object[]) => ({
    'props/berry.json': { pickUp: {}, rules: { eat: { on: 'collect', then } } },
  });
  const venom = (everyMs: number, durationMs: number) => ({
    'statuses/venom.json': {
      durationMs,
      rules: { bite: { on: 'every', everyMs, then: [{ do: 'damage', amount: 1 }] } },
    },
  });
  const poison = { do: 'give', to: 'other', what: 'venom' };
  const potion = (...then: object[]) => ({ 'relics/potion.json': { consume: { then } } });

  test.each([
    [
      'poisons more than it heals',
      { ...berry(heal, poison), ...venom(1000, 3500) },
      'props/berry.json',
      'costs 1 life',
    ],
    ['poisons after 15 seconds', { ...berry(poison), ...venom(15_000, 16_000) }, 'props/berry.json', 'costs 1 life'],
    [
      'kills once it is drunk',
      { ...potion({ do: 'give', what: 'venom' }), ...venom(500, 9000) },
      'relics/potion.json',
      'kills',
    ],
  ])('that %s is named, and its playtest shows the harm', async (_, files, file, harm) => {
    const { said, findings, game } = await study(files, { runs: 1 });
    expect(said).toEqual([expect.stringContaining(`harmfulPickUp: ${file} is harmful: taking it ${harm}`)]);
    const { events } = runPlaytest(game, playtestOf(game, findings[0].watch!), '');
    expect(events.filter(({ type }) => type === 'damage').length).toBeGreaterThan(0);
  });

  test('that heals more than it stings, or lowers the most life as its price, is not flagged', async () => {
    const tome = {
      modifiers: { maxLife: { add: -4 } },
      rules: { it: { on: 'start', then: [{ do: 'cue', shake: 1 }] } },
    };
    const files = {
      ...berry(heal, poison),
      ...venom(1000, 1500),
      ...potion({ do: 'heal', amount: 1 }),
      'relics/tome.json': tome,
    };
    expect((await study(files, { runs: 1 })).said).toEqual([]);
  });
});

describe('a shop', () => {
  /** The stall is in the first room, behind a greeting, and the game's five coins are in the second. */
  const shop = (bread: number, cake: number, settings: object = {}, currency: object = { stat: 'coins' }) => ({
    'game.json': { ...BALANCE_GAME['game.json'], stats: { coins: {} }, ...settings },
    'props/stall.json': { interact: {}, rules: { open: { on: 'interact', then: [{ do: 'show', panel: 'wares' }] } } },
    'enemies/ogre.json': {
      extends: 'rat',
      rules: { pay: { on: 'death', then: [{ do: 'set', to: 'hero', stat: 'coins', add: 5 }] } },
    },
    'rooms/hall.json': { ...BALANCE_GAME['rooms/hall.json'], things: [{ is: 'stall', at: [3, 3] }] },
    'panels/wares.json': {
      currency,
      pages: {
        hello: {
          lines: [{ text: 'Hello.' }],
          choices: { no: { text: 'Bye', closes: true }, buy: { text: 'Buy', next: 'list' } },
        },
        list: {
          layout: 'list',
          choices: { bread: { text: 'Bread', price: bread }, cake: { text: 'Cake', price: cake } },
        },
      },
    },
  });

  test('is named if nothing in it can be afforded, or one thing is far out of reach', async () => {
    expect((await study(shop(6, 9), { runs: 1 })).said).toEqual([
      expect.stringMatching(
        /^unaffordableShop: No bot could afford anything in panels\/wares.json: bread costs 6 coins.* was 5/,
      ),
    ]);
    expect((await study(shop(4, 400), { runs: 1 })).said).toEqual([
      expect.stringContaining('afford cake in panels/wares.json'),
    ]);
  });

  test('is not flagged if he can come back with enough, or save up from run to run', async () => {
    expect((await study(shop(5, 9), { runs: 1 })).said).toEqual([]);
    const kept = shop(60, 90, { gameVars: { gold: { keep: true } } }, { gameVar: 'gold' });
    expect((await study(kept, { runs: 1 })).said).toEqual([]);
  });
});

describe('relics', () => {
  const RELICS = { studies: ['relics'], tries: 6 } as const;
  const sharp = (mul: number) => ({ attackModifiers: { it: { damage: { mul } } } });

  test('screening finds the overpowered pair among many, and its twin has no finding', async () => {
    const others = Object.fromEntries([...'abc'].map((id) => [`relics/${id}.json`, sharp(1.5)]));
    const planted = await study({ ...TOUGH_ENEMIES, ...others, ...relicPair(40) }, { ...RELICS, tries: 10 });
    expect(planted.said).toEqual([
      expect.stringMatching(/^strongPair: relics\/flint.json and relics\/oil.json are overpowered/),
    ]);
    expect(planted.relics[0].screened).toBe(10);
    expect(planted.relics[0].pairs.length).toBeLessThan(10);
    const { watch } = planted.relics[0].pairs[0].strength;
    expect(runPlaytest(planted.game, playtestOf(planted.game, watch!), '').things.hero.items).toContain('flint');
    expect((await study({ ...TOUGH_ENEMIES, ...relicPair(1.3) }, RELICS)).said).toEqual([]);
  });

  test('a pair with which a novice wins a game that he otherwise loses is said to win by itself', async () => {
    const den = {
      'floors/cellar.json': { rooms: [{ room: 'den' }, { room: 'exit', at: [1, 0] }] },
      'enemies/ogre.json': { extends: 'rat', stats: { life: 60 } },
    };
    expect((await study({ ...TOUGH_ENEMIES, ...den, ...relicPair(40) }, RELICS)).said).toEqual([
      expect.stringMatching(/flint.json and relics\/oil.json win by themselves: a novice bot wins 100% .* 0% /),
    ]);
  });

  test('two that help alone and do the same thing are a useless pair', async () => {
    const blessing = { rules: { it: { on: 'start', then: [{ do: 'give', what: 'blessed' }] } } };
    const files = { 'statuses/blessed.json': sharp(3), 'relics/halo.json': blessing, 'relics/wreath.json': blessing };
    expect((await study({ ...TOUGH_ENEMIES, ...files }, RELICS)).said).toEqual([
      expect.stringContaining('uselessPair: relics/halo.json and relics/wreath.json'),
    ]);
  });

  test('one that does nothing is useless, and one whose worth lies outside these fights is unmeasured', async () => {
    const on = (event: string, action: object) => ({ rules: { it: { on: event, then: [action] } } });
    const files = {
      'game.json': { ...BALANCE_GAME['game.json'], stats: { coins: {} } },
      'relics/pebble.json': sharp(1),
      'relics/clover.json': { modifiers: { luck: { add: 1 } } },
      'relics/purse.json': on('kill', { do: 'set', stat: 'coins', add: 1 }),
      'relics/salve.json': on('collect', { do: 'heal', amount: 1 }),
      'relics/pass.json': {},
      'props/stairs.json': { ...BALANCE_GAME['props/stairs.json'], interact: { if: "has(other, 'pass')" } },
    };
    const { said, relics } = await study({ ...TOUGH_ENEMIES, ...files }, { ...RELICS, tries: 5 });
    expect(said).toEqual([expect.stringContaining('uselessRelic: relics/pebble.json is useless')]);
    expect(Object.fromEntries(relics[0].singles.map(({ id, why, verdict }) => [id, why ?? verdict]))).toEqual({
      pebble: 'useless',
      clover: expect.stringContaining('luck'),
      purse: expect.stringContaining('outside a fight'),
      salve: expect.stringContaining('never fired'),
      pass: 'props/stairs.json asks for it',
    });
  });
});
