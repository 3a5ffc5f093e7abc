/** Which drafts can make a difference to a target, so that the search tries no others. */
import type { Target } from '../../../schemas/target.ts';
import { homeFloorOf, tilesetIdOf, type Game } from '../../game/game.ts';
import { targetTrials } from '../check-targets.ts';
import { startingItemsOf, type Trial } from '../trial-types-and-setup.ts';
import type { Draft } from './draft-candidate-values.ts';

const CARRIED = ['weapons', 'relics', 'equipment', 'statuses'] as const;
const IN_A_FIGHT = ['enemies', 'props', 'projectiles', ...CARRIED] as const;
/** Fields that hold text for players, or name pictures and sounds. */
const UNPLAYED = new Set(['name', 'description', 'sprite', 'cue', 'cues', 'text']);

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
  const found = new Set<string>();
  for (const trial of targetTrials(game, { ...target, tries: 1 }, { first: 1 })) addPlayedWith(game, trial, found);
  return drafts.filter(({ kind, children }) => children.some((id) => found.has(`${kind}/${id}`)));
}
