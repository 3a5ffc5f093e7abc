import type { Static } from 'typebox';
import { choice, list, object, optional, plain, reference, string, tag, variants, word } from './fields.ts';
import { EFFECT_KINDS } from './kinds.ts';
import { SKILLS } from './playtest.ts';

const enemy = reference('The enemy.', 'enemies');
const skill = choice('How well the bot plays.', SKILLS, 'average');
const duel = {
  enemy,
  weapon: optional(reference("The hero's only weapon. Without it, he has his starting kit.", 'weapons')),
  skill,
};
const room = {
  room: reference('The room, played alone.', 'rooms'),
  items: list('What the hero is given after his starting kit.', reference('An item or a status.', ...EFFECT_KINDS)),
  skill,
};

const Measure = variants('What is measured.', 'by', [
  object('The attacks of a weapon that kill an enemy that stands still.', {
    by: tag('hits'),
    enemy,
    weapon: reference('The weapon.', 'weapons'),
  }),
  object('The milliseconds that an enemy 12 tiles away takes to hurt a hero who stands still.', {
    by: tag('approachMs'),
    enemy,
  }),
  object('The milliseconds that a bot takes to win a duel.', { by: tag('duelMs'), ...duel }),
  object('The life that a bot loses in a duel.', { by: tag('duelDamage'), ...duel }),
  object(
    "How many times as long a rarity's worst weapon takes for each win as its best, in duels with every enemy but bosses.",
    {
      by: tag('weaponGap'),
      rarity: word('The rarity.', 'rarity'),
      slot: optional(word('Only the weapons of this slot.', 'slot')),
      skill,
    },
  ),
  object('The share of tries, from 0 to 1, in which a bot clears a room.', { by: tag('roomWins'), ...room }),
  object('The milliseconds that a bot takes to clear a room.', { by: tag('roomMs'), ...room }),
  object('The life that a bot loses in a room.', { by: tag('roomDamage'), ...room }),
  object('The share of whole runs, from 0 to 1, that finish a floor, of those that reach it.', {
    by: tag('floorWins'),
    floor: reference('The floor.', 'floors'),
    skill,
  }),
  object('The share of whole runs, from 0 to 1, that win the game.', { by: tag('wins'), skill }),
  object('The milliseconds that a whole run takes, of those that win.', { by: tag('winMs'), skill }),
]);
export type Measure = Static<typeof Measure>;

export const Target = object('What the designer intends: a measure, and the range that it should be in.', {
  says: optional(string('The intent in your own words. Without it, reports word it themselves.')),
  measure: Measure,
  min: optional(plain('The least that it should be.', { min: 0 })),
  max: optional(plain('The most that it should be.', { min: 0 })),
  tries: optional(
    plain('The seeds that it is measured on. Without it, a number that suits the measure.', {
      min: 1,
      max: 10_000,
      whole: true,
    }),
  ),
});
export type Target = Static<typeof Target>;
