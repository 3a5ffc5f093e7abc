/** Which drafts can make a difference to a target, so that the search tries no others. */
import type { Target } from '../../../schemas/target.ts';
import { homeFloorOf, tilesetIdOf, type Game } from '../../game/game.ts';
import { groupBy } from '../samples-to-tables.ts';
import { needsWholeRuns, trialsOn } from '../target-measures.ts';
import { startingItemsOf, type Trial, type TrialResult } from '../trial-types-and-setup.ts';
import type { Draft } from './draft-candidate-values.ts';

const CARRIED = ['weapons', 'relics', 'equipment', 'statuses'] as const;
const IN_A_FIGHT = ['enemies', 'props', 'projectiles', ...CARRIED] as const;
/** Fields that hold text for players, or name pictures and sounds. */
const UNPLAYED = new Set(['name', 'description', 'sprite', 'cue', 'cues', 'text']);
const FOR_SHOW = new Set(['sprites', 'sounds', 'music', 'playtests', 'targets', 'light']);
/** The hero's own drafts rank with those of what caused this share of his deaths. */
const HERO_BLAME = 0.15;

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => (UNPLAYED.has(key) ? [] : wordsIn(part)));
}

/** Adds the definitions that a trial plays with, each as "kind/id". */
function addPlayedWith(game: Game, trial: Trial, found: Set<string>): void {
  const kinds = trial.of === 'room' ? ([...IN_A_FIGHT, 'loot'] as const) : IN_A_FIGHT;
  const follow = (value: unknown): void => {
    for (const id of wordsIn(value))
      for (const kind of kinds) {
        if (!Object.hasOwn(game.content[kind], id) || found.has(`${kind}/${id}`)) continue;
        found.add(`${kind}/${id}`);
        follow(game.content[kind][id]);
      }
  };
  const { hero } = game.settings;
  const usesKit = trial.of === 'room' || (trial.of === 'duel' && trial.weapon === undefined);
  found.add('game/game').add(`heroes/${hero}`);
  follow({
    ...game.content.heroes[hero],
    items: startingItemsOf(game).filter((id) => usesKit || !game.effects.get(id)?.attack),
  });
  follow({ ...trial, of: null, skill: null, room: null });
  const room = trial.of === 'room' && game.rooms.get(trial.room);
  if (!room) return;
  found.add(`rooms/${room.id}`).add(`tilesets/${tilesetIdOf(game, room)}`);
  follow([room.things, room.rules]);
  const floor = homeFloorOf(game, room) ?? '';
  if (room.things.every(({ any }) => any === undefined)) return;
  found.add(`floors/${floor}`);
  follow(Object.keys(game.floors.get(floor)?.enemies ?? {}));
}

export function draftsAffecting(game: Game, target: Target, drafts: readonly Draft[]): Draft[] {
  if (needsWholeRuns(target))
    return drafts.filter(
      ({ kind, pointer }) =>
        !FOR_SHOW.has(kind) && !pointer.split('/').some((key) => FOR_SHOW.has(key) || UNPLAYED.has(key)),
    );
  return draftsIn(game, trialsOn(game, target.measure, 1), drafts);
}

function draftsIn(game: Game, trials: readonly Trial[], drafts: readonly Draft[]): Draft[] {
  const found = new Set<string>();
  for (const trial of trials) addPlayedWith(game, trial, found);
  return drafts.filter(({ kind, children }) => children.some((id) => found.has(`${kind}/${id}`)));
}

/**
 * Whole runs are too slow to try every draft on, so the likeliest come first: those of what killed the hero most, in
 * the runs that the target counts, then those of the hero and his kit, then the other enemies'.
 */
export function likeliestFirst(
  game: Game,
  { measure }: Target,
  drafts: readonly Draft[],
  runs: readonly TrialResult[],
): Draft[] {
  const killers = runs.flatMap(({ trial, outcome, floors, end }) => {
    const counts = 'skill' in trial && 'skill' in measure && trial.skill === measure.skill;
    const isThere = measure.by !== 'floorWins' || floors.at(-1) === measure.floor;
    return counts && isThere && outcome === 'lost' ? (end?.cause ?? []) : [];
  });
  const duelWith = (enemy: string): Set<Draft> =>
    new Set(draftsIn(game, [{ of: 'duel', seed: 1, skill: 'average', enemy }], drafts));
  const ofHero = duelWith('');
  const blame = new Map(drafts.map((draft) => [draft, ofHero.has(draft) ? HERO_BLAME : 0]));
  for (const [killer, deaths] of groupBy(killers, (one) => one))
    for (const draft of duelWith(killer))
      if (!ofHero.has(draft)) blame.set(draft, blame.get(draft)! + deaths.length / killers.length);
  const isBlank = ({ value }: Draft): number => Number(value === null);
  const isEnemy = ({ kind }: Draft): number => Number(kind === 'enemies');
  return drafts.toSorted((a, b) => isBlank(b) - isBlank(a) || blame.get(b)! - blame.get(a)! || isEnemy(b) - isEnemy(a));
}
