/** What content says about moving the hero at once, for the checks that ask where he can get to. */
import type { Action } from '../../schemas/action.ts';
import type { Rule } from '../../schemas/rule.ts';
import type { Where } from '../../schemas/action-place.ts';
import type { ActorDef } from './game.ts';

export interface Teleport {
  /** Whether the hero sets it off by coming to the thing. */
  isEntered: boolean;
  where: Where;
}

const ENTERING: readonly string[] = ['touch', 'leave', 'interact', 'collect'];

/** The teleports that a thing or a room may make of the hero. */
export function teleportsOf({ rules, states = {} }: Pick<ActorDef, 'rules' | 'states'>): Teleport[] {
  const among = (actions: readonly Action[], on?: Rule['on']): Teleport[] =>
    actions.flatMap((action) =>
      action.do === 'teleport' && (action.to === 'hero' || action.to === 'other')
        ? { isEntered: ENTERING.includes(on ?? ''), where: action.where }
        : [],
    );
  const allRules = [rules, ...Object.values(states).map((state) => state.rules)].flatMap((each) => Object.values(each));
  return [
    ...allRules.flatMap(({ then, on }) => among(then, on)),
    ...Object.values(states).flatMap(({ then }) => among(then)),
  ];
}
