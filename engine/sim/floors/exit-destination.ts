import type { ActionOf } from '../../../schemas/action.ts';
import type { Placement } from '../../../schemas/room.ts';
import type { Game } from '../../game/game.ts';

export type ExitAction = ActionOf<'goto'> | ActionOf<'win'>;

/** The floor that a `goto` or `win` leads to, from this placement on this floor. Undefined means the game is won. */
export function destinationOf(
  game: Game,
  floor: string | null,
  action: ExitAction,
  placement: Pick<Placement, 'leadsTo'> | null,
): string | undefined {
  return action.do === 'win'
    ? undefined
    : (action.floor ?? placement?.leadsTo ?? game.floors.get(floor ?? '')?.next[0]);
}
