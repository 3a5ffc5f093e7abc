/** Most edits, such as of a wall or an enemy's life, change no floor's ways out, so the last answer is reused. */
import { EFFECT_KINDS } from '../../../../schemas/kinds.ts';
import type { ActorDef, Game, RoomDef } from '../../../game/game.ts';
import type { Definition } from '../../build-definition.ts';
import { isNever } from './conditions.ts';
import { spawnsAndExitsOf } from './list-spawns-and-exits.ts';
import { unchangingIn } from './unchanging-values.ts';
import { findWaysOut, inPlay, isLater, roomsOn, type WaysOut } from './where-floors-lead.ts';

/** An edit of any of these finds the ways out again. */
const READ_WHOLE = ['game', 'floors', 'tilesets', 'loot', 'panels', ...EFFECT_KINDS] as const;

let latest: { game: Game; rooms: string; verdicts: Map<boolean | string, boolean>; found: WaysOut } | undefined;

/** All that `findWaysOut` reads in an actor or a room. */
function summaryOf(holder: ActorDef | RoomDef): string {
  const own = 'terrain' in holder ? holder.things.some(isLater) : [holder.kind, holder.tags, holder.mustDie];
  return JSON.stringify([own, spawnsAndExitsOf(holder)], (_key, value: unknown) =>
    value instanceof Set || value instanceof Map ? [...value] : value,
  );
}

function haveSameSummaries<T extends ActorDef | RoomDef>(one: ReadonlyMap<string, T>, other: typeof one): boolean {
  if (one.size !== other.size) return false;
  for (const holder of one.values()) {
    const twin = other.get(holder.id);
    if (twin !== holder && (!twin || summaryOf(twin) !== summaryOf(holder))) return false;
  }
  return true;
}

export function waysOut(game: Game, definitions: readonly Definition[]): WaysOut {
  const unchanging = unchangingIn(game, definitions, () => inPlay(game));
  const rooms = JSON.stringify([...game.floors.keys()].map((floor) => roomsOn(game, floor).map(({ id }) => id)));
  const last = latest;
  if (
    last?.rooms === rooms &&
    READ_WHOLE.every((part) => last.game.content[part] === game.content[part]) &&
    haveSameSummaries(game.actors, last.game.actors) &&
    haveSameSummaries(game.rooms, last.game.rooms) &&
    [...last.verdicts].every(([condition, verdict]) => isNever(condition, unchanging) === verdict)
  )
    return (latest = { ...last, game }).found;
  const verdicts = new Map<boolean | string, boolean>();
  const found = findWaysOut(game, (condition) => {
    const verdict = verdicts.get(condition) ?? isNever(condition, unchanging);
    verdicts.set(condition, verdict);
    return verdict;
  });
  latest = { game, rooms, verdicts, found };
  return found;
}
