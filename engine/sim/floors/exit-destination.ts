import type { ActionOf } from '../../../schemas/action.ts';
import type { Placement } from '../../../schemas/room.ts';
import type { Game } from '../../game/game.ts';

export type ExitAction = ActionOf<'goto'> | ActionOf<'win'>;
type PlacedExit = Pick<Placement, 'leadsTo' | 'entrance'> | null;

/** The name of the thing that an exit puts the hero at. A placement's is only for the floor that the placement leads to. */
export function entranceOf(action: ExitAction, placement: PlacedExit): string | undefined {
  if (action.do === 'win') return undefined;
  const agrees = action.floor === undefined || action.floor === (placement?.leadsTo ?? action.floor);
  return action.entrance ?? (agrees ? placement?.entrance : undefined);
}

/** The floor that a `goto` or `win` leads to, from this placement on this floor. Undefined means that it leads to none. */
export function destinationOf(
  game: Game,
  floor: string | null,
  action: ExitAction,
  placement: PlacedExit,
): string | undefined {
  if (action.do === 'win') return undefined;
  const usual = entranceOf(action, placement) === undefined ? game.floors.get(floor ?? '')?.next[0] : floor;
  return action.floor ?? placement?.leadsTo ?? usual ?? undefined;
}
