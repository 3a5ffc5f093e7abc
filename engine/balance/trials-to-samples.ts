/** Turns played trials into samples: one number for each table cell that a trial counts towards. */
import type { Kind } from '../../schemas/kinds.ts';
import type { Skill } from '../bots/bot.ts';
import { relicSamplesOf, rowOfRelics } from './relics/strength-ratios.ts';
import type { TrialResult } from './trial-types-and-setup.ts';
import { deathsIn } from './watch-deaths.ts';

export type FigureUnit = 'share' | 'ms' | 'life' | 'perSecond' | 'hits' | 'times' | 'rooms';

interface Topic {
  title: string;
  about: string;
  unit: FigureUnit;
  /** What its rows are. */
  rows: Kind | 'actors' | 'items';
  /** Whether it is a change, so that an interval that holds 0 is a tie. */
  change?: true;
  /** Whether its rows have an order of their own, rather than being ranked. */
  unranked?: true;
}

const topics = {
  wins: {
    title: 'Win rate',
    about: 'The runs that win the game, and those that finish a floor, of those that reach it.',
    unit: 'share',
    rows: 'floors',
    unranked: true,
  },
  killers: { title: 'What kills', about: 'The share of deaths in whole runs.', unit: 'share', rows: 'actors' },
  roomDamage: {
    title: 'Life lost by room',
    about: 'In whole runs, from the hardest room to the easiest.',
    unit: 'life',
    rows: 'rooms',
  },
  roomDeaths: { title: 'Deaths by room', about: 'The visits in which the hero dies.', unit: 'share', rows: 'rooms' },
  duelMs: {
    title: 'Time to kill',
    about: 'One weapon against one enemy in an empty room, over the duels that the bot won.',
    unit: 'ms',
    rows: 'items',
    unranked: true,
  },
  duelDamage: {
    title: 'Damage taken',
    about: 'One weapon against one enemy in an empty room.',
    unit: 'life',
    rows: 'items',
    unranked: true,
  },
  aloneDamage: {
    title: 'Life lost in a room alone',
    about: 'With the starting kit and full life, from the hardest room to the easiest.',
    unit: 'life',
    rows: 'rooms',
  },
  aloneDeaths: {
    title: 'Deaths in a room alone',
    about: 'With the starting kit and full life.',
    unit: 'share',
    rows: 'rooms',
  },
  itemWins: {
    title: "An item's effect on winning",
    about: 'The change in win rate when the hero starts with it, on equal seeds.',
    unit: 'share',
    rows: 'items',
    change: true,
  },
  itemRooms: {
    title: "An item's effect on rooms cleared",
    about: 'The change in rooms cleared when the hero starts with it, on equal seeds.',
    unit: 'rooms',
    rows: 'items',
    change: true,
  },
  pairStrength: {
    title: 'Pairs of relics',
    about:
      'How many times as strong the hero is with both. These are the extremes of the short fights, played again in full.',
    unit: 'times',
    rows: 'items',
  },
  pairGain: {
    title: 'What the second relic adds',
    about: 'How many times as strong he is with the pair as with the better of the two alone.',
    unit: 'times',
    rows: 'items',
  },
  pairWins: {
    title: 'Whole runs with the strongest pairs',
    about: 'The runs that a novice wins when he starts with the pair.',
    unit: 'share',
    rows: 'items',
    unranked: true,
  },
  relicStrength: {
    title: 'Each relic alone',
    about: 'How many times as much damage the hero deals before waves of enemies kill him. 1× is no gain.',
    unit: 'times',
    rows: 'items',
  },
  power: {
    title: 'Damage a second',
    about: 'Against an enemy that stands still, with no pool running out.',
    unit: 'perSecond',
    rows: 'items',
  },
} as const satisfies Record<string, Topic>;

export type TopicId = keyof typeof topics;
export const TOPICS: Readonly<Record<TopicId, Topic>> = topics;

/** The row of "wins" that is no floor. No id can look like it. */
export const WHOLE_GAME = '(whole game)';

export interface TrialSample {
  topic: TopicId;
  /** Set where the columns are not the skills, so that each skill has a table of its own. */
  skill?: Skill;
  row: string;
  column: string;
  /** Null for a trial that gives no value: it was stuck, it crashed, or it has no such number. A ratio is given as its logarithm. */
  value: number | null;
  played: TrialResult;
}

/** 1 or 0 for a trial that was won or lost. A stuck one is neither. */
export function wonOf({ outcome }: TrialResult): number | null {
  return outcome === 'won' ? 1 : outcome === 'lost' ? 0 : null;
}

/** The same for one floor of a run, and undefined if the run never reached it. */
export function floorWonOf(played: TrialResult, floor: string): number | null | undefined {
  if (!played.floors.includes(floor)) return undefined;
  return played.floors.at(-1) === floor ? wonOf(played) : 1;
}

export function damageOf(played: TrialResult): number | null {
  return wonOf(played) === null ? null : played.damage;
}

export function msOf(played: TrialResult): number | null {
  return played.outcome === 'won' ? played.ms : null;
}

function roomsCleared({ fights }: TrialResult): number {
  return fights.filter(({ cleared }) => cleared).length;
}

type Entry = [topic: TopicId, row: string, value: number | null];

function ofRun(played: TrialResult, killers: readonly string[]): Entry[] {
  const lost = played.outcome === 'lost';
  return [
    ['wins', WHOLE_GAME, wonOf(played)],
    ...[...new Set(played.floors)].map((floor): Entry => ['wins', floor, floorWonOf(played, floor) ?? null]),
    ...deathsIn(played).flatMap(({ cause }) =>
      killers.map((killer): Entry => ['killers', killer, Number(cause === killer)]),
    ),
    ...played.fights.flatMap(({ room, damage, cleared }, at): Entry[] => {
      const last = played.end?.room === room && played.fights.findLastIndex((fight) => fight.room === room) === at;
      const open = last && !cleared && !lost;
      return [
        ['roomDamage', room, open ? null : damage],
        [
          'roomDeaths',
          room,
          open ? null : Number((last && lost) || (played.respawns ?? []).some((death) => death.room === room)),
        ],
      ];
    }),
  ];
}

function ofItem(played: TrialResult, item: string, without: TrialResult | undefined): Entry[] {
  const [won, wonWithout] = [wonOf(played), without ? wonOf(without) : null];
  const isComparable = won !== null && wonWithout !== null && without;
  return [
    ['itemWins', item, isComparable ? won - wonWithout : null],
    ['itemRooms', item, isComparable ? roomsCleared(played) - roomsCleared(without) : null],
  ];
}

export function isWholeRun({ trial }: TrialResult): boolean {
  return trial.of === 'run' && trial.item === undefined && trial.relics === undefined;
}

export function samplesOf(all: readonly TrialResult[]): TrialSample[] {
  const runs = all.filter(isWholeRun);
  const pairOf = ({ trial }: TrialResult): string => `${trial.seed} ${'skill' in trial ? trial.skill : ''}`;
  const plain = new Map(runs.map((played) => [pairOf(played), played]));
  const killers = [...new Set(runs.flatMap((run) => deathsIn(run).flatMap(({ cause }) => cause || [])))];
  const samples = all.flatMap((played): TrialSample[] => {
    const { trial } = played;
    const under = (column: string, entries: Entry[], skill?: Skill): TrialSample[] =>
      entries.map(([topic, row, value]) => ({ topic, skill, row, column, value, played }));
    switch (trial.of) {
      case 'run':
        if (trial.relics) return under(trial.skill, [['pairWins', rowOfRelics(trial.relics), wonOf(played)]]);
        return under(
          trial.skill,
          trial.item === undefined ? ofRun(played, killers) : ofItem(played, trial.item, plain.get(pairOf(played))),
        );
      case 'room': {
        const won = wonOf(played);
        return under(trial.skill, [
          ['aloneDamage', trial.room, damageOf(played)],
          ['aloneDeaths', trial.room, won === null ? null : 1 - won],
        ]);
      }
      case 'duel': {
        const { weapon = '', enemy, skill } = trial;
        const entries: Entry[] = [
          ['duelMs', weapon, msOf(played)],
          ['duelDamage', weapon, damageOf(played)],
        ];
        return under(enemy, entries, skill);
      }
      case 'power':
        return under(trial.enemy, [['power', trial.weapon, played.amount ?? null]]);
      default:
        return [];
    }
  });
  return [...samples, ...relicSamplesOf(all)];
}
