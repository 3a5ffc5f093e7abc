import { describe, expect, it } from 'vitest';
import { playWithBot } from '../../engine/bots/play-with-bot.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { arenaRoom, heroOf, placement } from '../../engine/sim/index.ts';
import { game } from './spell-keeper-march.ts';

const { content } = game;
const RELICS = Object.keys(content.relics);

describe("Spell Keeper's relics", () => {
  it('are at least 38, each with an icon of its own, a rarity and text in both languages', () => {
    const relics = Object.values(content.relics);
    const icons = relics.map(({ sprite = '' }) => JSON.stringify(content.sprites[sprite].frames));
    const texts = relics.flatMap(({ name, description }) => [name, description]);
    expect(relics.length).toBeGreaterThanOrEqual(38);
    expect(new Set(icons).size).toBe(relics.length);
    expect(RELICS.filter((id) => !content.relics[id].rarity)).toEqual([]);
    expect(texts.filter((text) => typeof text !== 'object' || !text.en || !text.es)).toEqual([]);
  });

  it('are each needed by their own playtest, and by those of their pairs', () => {
    const passingWithout = Object.entries(content.playtests).flatMap(([id, playtest]) => {
      const relics = playtest.hero.items.filter((item) => RELICS.includes(item));
      if (!RELICS.includes(id) && relics.length < 2) return [];
      return relics.flatMap((relic) => {
        const hero = { ...playtest.hero, items: playtest.hero.items.filter((item) => item !== relic) };
        return runPlaytest(game, { ...playtest, hero }, id).passed ? `${id} without ${relic}` : [];
      });
    });
    expect(passingWithout).toEqual([]);
  });

  it.each(Object.keys(content.weapons))('all work at once with %s, with no runaway', (weapon) => {
    const things = [3, 5, 7].map((row) => placement({ is: 'knight', at: [12, row], stats: { life: 1e6 } }));
    let mostShots = 0;
    const { world } = playWithBot(
      game,
      { room: arenaRoom(game), things, hero: { items: [...RELICS, weapon] } },
      { skill: 'expert', limitMs: 4000, onTick: ({ shots }) => (mostShots = Math.max(mostShots, shots.count)) },
    );
    const knights = [...world.things, ...world.fallen].filter(({ is }) => is === 'knight');
    expect(knights.some(({ stats }) => stats.life < 1e6)).toBe(true);
    expect(world.things.filter(({ x, y, stats }) => Number.isNaN(x + y + stats.life))).toEqual([]);
    expect(mostShots).toBeLessThan(1000);
  });

  it('bring their companions along to the next floor', () => {
    const { world } = playWithBot(
      game,
      { hero: { items: ['apprenticesBroom', 'loyalPrimer'] } },
      { skill: 'expert', until: ({ floor }) => floor === 'gardens' },
    );
    const companions = world.things.filter(({ owner }) => owner?.id === heroOf(world).id).map(({ is }) => is);
    expect([world.floor, companions]).toEqual(['gardens', ['broom', 'primer']]);
  });
});
