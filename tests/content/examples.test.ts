import { describe, expect, it } from 'vitest';
import { formatText } from '../../engine/content/format-json-text.ts';
import { linkGame } from '../../engine/game/game.ts';
import { EXAMPLES, NAMED } from './examples.ts';
import { contentOf, load } from './game-files.ts';

describe('the reference examples', () => {
  const written = { ...EXAMPLES, ...NAMED };
  const content = contentOf(written);

  it('load with no problem, and link', () => {
    expect(load(written).problems).toEqual([]);
    expect(linkGame(content).actors.get('slime')?.rulesOn.get('death')).toHaveLength(1);
  });

  it('give the slime numbers for its drafts, and defaults for the rest', () => {
    expect(content.enemies.slime).toMatchObject({
      name: { en: 'Slime', es: 'Limo' },
      stats: { life: 10, speed: 30 },
      body: { width: 12, height: 12 },
      move: { by: 'chase', swayDeg: 0 },
      attacks: { slam: { range: 20, delayMs: 1500, windUpMs: 350, strike: { shape: 'slash', spreadDeg: 120 } } },
      loot: { table: 'commonDrops', chance: 0.3 },
      rules: { split: { if: true, then: [{ do: 'spawn', what: 'childSlime', count: 3, to: 'self' }] } },
    });
  });

  it('make the child slime a slime that does not split', () => {
    expect(content.enemies.childSlime).toEqual({ ...content.enemies.slime, stats: { life: 2, speed: 50 }, rules: {} });
  });

  it('resolve the weapons and relics', () => {
    expect(content.weapons.dagger.attack).toMatchObject({ damage: 2, gain: { mana: 20 }, strike: { reach: 26 } });
    expect(content.weapons.shotgun.attack).toMatchObject({ damage: 0.5, cost: { mana: 5 }, shoot: { count: 15 } });
    expect(content.relics.amulet_vigor.modifiers).toEqual({ airJumps: { add: 1, mul: 1 } });
    expect(content.relics.shadow_gem.use).toMatchObject({ control: 'gem', status: 'shadow', durationMs: 5000 });
    expect(content.relics.thorns.rules.prick.then[0]).toMatchObject({ to: 'other', amount: 'event.amount * 2' });
    expect(content.relics.leech.rules.sip.if).toBe('self.life < self.maxLife / 2');
  });

  it('resolve the room and the playtest', () => {
    expect(content.rooms.crossing.things[1]).toMatchObject({ is: 'slime', at: [6, 2], stats: { life: 20 }, wave: 1 });
    expect(content.playtests.charge).toMatchObject({
      room: { role: 'fight' },
      things: [{ name: 'dummy', idle: true }],
    });
  });

  it('list each draft once, where it is written', () => {
    expect(load(written).blanks.map(({ file, pointer, value }) => `${file} ${pointer} ${value}`)).toEqual([
      'enemies/childSlime.json /stats/life 2',
      'enemies/childSlime.json /stats/speed 50',
      'enemies/slime.json /stats/life 10',
      'enemies/slime.json /stats/speed 30',
      'weapons/dagger.json /attack/damage 2',
      'weapons/shotgun.json /attack/damage 0.5',
    ]);
  });

  it('mean the same once formatted', () => {
    const formatted = Object.entries(EXAMPLES).map(([file, text]) => [file, formatText(text)]);
    expect(contentOf({ ...NAMED, ...Object.fromEntries(formatted) })).toEqual(content);
  });
});
