import { describe, expect, it } from 'vitest';
import { availableAt } from '../../engine/content/available-event-values.ts';
import { EVENT_VALUES, EVENTS, writtenAs } from '../../schemas/rule-events.ts';
import { attacking, box, dummy, play, SIDE } from '../support/tiny-game.ts';
import { problemsOf, SETTINGS } from './game-files.ts';

const heal = (amount: string) => [{ do: 'heal', amount }];
const relic = (on: string, then: object[]) => ({ 'relics/it.json': { rules: { act: { on, then } } } });

describe('a value that is not there gets a warning', () => {
  it.each([
    [relic('death', heal('event.count')), /a "death" rule has no event.count.*always 0.*It has "other"\./],
    [relic('kill', heal('1 + event.amount')), /a "kill" rule has no event.amount/],
    [relic('every', heal('other.life')), /an "every" rule has no other/],
    [relic('end', [{ do: 'damage', to: 'other' }]), /then\/0\/to .*this action does nothing/],
    [{ 'relics/it.json': { modifiers: { speed: { add: 'event.count' } } } }, /has no event.count/],
    [
      { 'enemies/it.json': { attacks: { bite: { strike: {}, damage: 'event.amount' } } } },
      /"damage" has no event.amount/,
    ],
    [{ 'enemies/it.json': { attacks: { use: { strike: {}, damage: 'event.charge' } } } }, /has no event.charge/],
    [
      { 'relics/it.json': { use: { control: 'gem', then: heal('event.charge') } } },
      /no "chargeMs" has no event.charge/,
    ],
    [{ 'projectiles/it.json': { rules: { act: { on: 'hit', if: 'event.count > 1' } } } }, /no event.count/],
    [
      { 'relics/it.json': { attackModifiers: { bane: { if: 'other.life > 5', damage: { mul: 2 } } } } },
      /has no other.*"beforeHit" rule/,
    ],
    [relic('every', [{ do: 'push', towards: 'other' }]), /then\/0\/towards .*has no other/],
    [relic('kill', [{ do: 'remove', to: 'shot' }]), /not about a hit, so there is no "shot"/],
    [relic('kill', [{ do: 'heal', if: "has(event, 'shot')" }]), /has\(event, …\) is always false/],
  ])('%j', (files, message) => expect(problemsOf(files)).toEqual([expect.stringMatching(message)]));
});

it('lets the damage of an "attack" action read its target', () => {
  const files = relic('start', [{ do: 'attack', strike: {}, damage: 'other.life / 2' }]);
  expect(problemsOf(files)).toEqual([]);
  expect(play(files, { hero: { items: ['it'] }, things: [dummy([3, 4])] }).amounts('damage')).toEqual([50]);
});

it('counts kills from 1, and a weapon counts only its own', () => {
  const tally = (stat: string) => ({ tally: { on: 'kill', then: [{ do: 'set', stat, value: 'event.count' }] } });
  const { hero } = play(
    {
      'enemies/dummy.json': { stats: { life: 1 } },
      'relics/notch.json': {
        rules: { ...tally('coins'), third: { on: 'kill', if: 'event.count == 3', then: [{ do: 'damage' }] } },
      },
      'weapons/sword.json': { slot: 'melee', attack: { strike: {} }, rules: tally('luck') },
    },
    {
      hero: { items: ['notch', 'sword', 'bow'] },
      things: [dummy([3, 4]), dummy([3, 4.2], { name: 'twin' }), dummy([9, 4], { name: 'far' })],
      inputs: [...attacking('melee', [9, 4]), ...attacking('ranged', [9, 4], 1, 200)],
    },
  );
  expect(hero.stats).toMatchObject({ coins: 3, luck: 2, life: 9 });
});

/** Plays a scene in which every event happens, and every place with expressions notes which values it was given. */
it('says of each event and place what the simulation gives there', () => {
  const stats: Record<string, object> = { xp: {}, level: {} };
  const probe = (place: string) =>
    EVENT_VALUES.map((value) => {
      stats[`${place}_${value}`] = {};
      const isGiven = value === 'other' ? 'other.column != 0' : `${writtenAs(value)} != 0`;
      return { do: 'set', to: 'hero', stat: `${place}_${value}`, value: 1, if: isGiven };
    });
  const probes = Object.fromEntries(Object.keys(EVENTS).map((on) => [on, { on, everyMs: 100, then: probe(on) }]));
  const attack = (place: string) => ({
    burst: { count: 2 },
    strike: { shape: 'circle', reach: 60 },
    knockback: 0,
    then: probe(`${place}Then`),
    onHit: probe(`${place}OnHit`),
  });
  const hero = {
    stats: { life: 100, jump: 150, xp: 10 },
    levelling: { experience: 'xp', level: 'level' },
    uses: { blast: { control: 'gem', chargeMs: 100, then: probe('use'), attack: { ...attack('charged'), damage: 9 } } },
    rules: {
      ...probes,
      setUp: {
        on: 'start',
        then: [
          { do: 'signal', signal: 'go' },
          { do: 'give', what: 'ward' },
          { do: 'spawn', what: 'coin' },
        ],
      },
    },
  };
  const wolf = {
    stats: { life: 10 },
    turnMs: 1e6,
    attacks: { bite: attack('bite'), spit: { range: 60, shoot: { projectile: 'dart' } } },
    phases: { late: { then: probe('phase') } },
    rules: probes,
  };
  const dart = { rules: { hit: { on: 'hit', then: probe('shot') } } };
  const { hero: after } = play(
    {
      'game.json': { ...(SIDE['game.json'] as typeof SETTINGS), stats },
      'heroes/onin.json': hero,
      'enemies/wolf.json': wolf,
      'projectiles/dart.json': dart,
      'statuses/ward.json': { immune: true, durationMs: 200, rules: { end: probes.end } },
      'props/coin.json': { pickUp: {}, rules: { start: probes.start } },
      'props/lever.json': { interact: {} },
      'props/beam.json': { solid: true, body: { width: 100 } },
    },
    {
      room: {
        terrain: box(),
        things: [
          { is: 'wolf', at: [4, 7] },
          { is: 'lever', at: [2, 7] },
          { is: 'beam', at: [2, 6] },
        ],
      },
      hero: { at: [2, 7] },
      inputs: [
        { press: 'left' },
        { atMs: 100, press: 'interact' },
        { atMs: 1500, hold: 'jump', forMs: 200 },
        { atMs: 2500, hold: 'gem', forMs: 200 },
      ],
      forMs: 3500,
    },
  );
  const given = (place: string) => EVENT_VALUES.filter((value) => after.stats[`${place}_${value}`] === 1);
  for (const on of Object.keys(EVENTS))
    expect([on, given(on)]).toEqual([on, availableAt('heroes', hero, ['rules', on, 'if']).values]);
  expect(given('use')).toEqual(availableAt('heroes', hero, ['uses', 'blast', 'then']).values);
  expect(given('chargedOnHit')).toEqual(availableAt('heroes', hero, ['uses', 'blast', 'attack', 'onHit']).values);
  expect(given('biteThen')).toEqual(availableAt('enemies', wolf, ['attacks', 'bite', 'then']).values);
  expect(given('biteOnHit')).toEqual(availableAt('enemies', wolf, ['attacks', 'bite', 'onHit']).values);
  expect(given('phase')).toEqual(availableAt('enemies', wolf, ['phases', 'late', 'then']).values);
  expect(given('shot')).toEqual(availableAt('projectiles', dart, ['rules', 'hit', 'then']).values);
});
