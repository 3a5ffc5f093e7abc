import { expect, it } from 'vitest';
import { playWithBot } from '../../engine/bots/play-with-bot.ts';
import { SETTINGS } from '../content/game-files.ts';
import { box, tinyGame } from '../support/tiny-game.ts';

const touch = (...then: object[]) => ({ rules: { it: { on: 'touch', if: 'other.isHero', then } } });

/** The ogre kills the hero the first `losses` times that he is hit, and the hero wakes in the camp, beside a pot. */
function play(losses: number) {
  const game = tinyGame({
    'game.json': { ...SETTINGS, firstFloor: 'cave', respawn: {}, gameVars: { losses: { default: 0 } } },
    'floors/cave.json': {
      rooms: [
        { room: 'camp', at: [0, 0] },
        { room: 'den', at: [1, 0] },
      ],
    },
    'props/bed.json': { ...touch({ do: 'checkpoint', to: 'self' }), body: { width: 32, height: 32 } },
    'props/pot.json': { stats: { life: 1 } },
    'enemies/ogre.json': {
      stats: { life: 1000 },
      rules: {
        fall: { on: 'hurt', if: `game.losses >= ${losses}`, then: [{ do: 'win' }] },
        smite: {
          on: 'hurt',
          if: `game.losses < ${losses}`,
          then: [
            { do: 'kill', to: 'hero' },
            { do: 'set', gameVar: 'losses', add: 1 },
          ],
        },
      },
    },
    'rooms/camp.json': {
      terrain: box(),
      start: [2, 4],
      things: [
        { is: 'bed', at: [2, 4] },
        { is: 'pot', at: [2, 1] },
      ],
    },
    'rooms/den.json': { terrain: box(), things: [{ is: 'ogre', at: [9, 4] }] },
  });
  let lossesBeforeSearch: number | undefined;
  const { outcome } = playWithBot(
    game,
    { hero: { items: ['sword'] } },
    {
      skill: 'novice',
      limitMs: 120_000,
      onTick({ events, gameVars }) {
        if (events.some((event) => event.type === 'death' && event.to.is === 'pot'))
          lossesBeforeSearch = gameVars.get('losses');
      },
    },
  );
  return { outcome, lossesBeforeSearch };
}

it('a bot that wakes at a checkpoint goes straight back to the fight that he lost', () => {
  expect(play(2)).toEqual({ outcome: 'won', lossesBeforeSearch: undefined });
});

it('a bot that keeps losing a fight searches for help, and then tries again', () => {
  expect(play(5)).toEqual({ outcome: 'won', lossesBeforeSearch: 4 });
});
