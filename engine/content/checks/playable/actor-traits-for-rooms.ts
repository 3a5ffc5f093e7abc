/** All that the checks of rooms look at in an actor. Most edits, such as of its life, change none of it. */
import type { Rule } from '../../../../schemas/rule.ts';
import type { ActorDef } from '../../../game/game.ts';
import { teleportsOf } from '../../../game/teleporters.ts';
import type { Occupant } from './stuck-or-unreachable-things.ts';

interface RoomTraits
  extends
    Pick<ActorDef, 'body' | 'tags'>,
    Pick<Occupant, 'mustDie' | 'flies' | 'chases' | 'blocks' | 'teleports' | 'wantedWithin' | 'scenery' | 'isExit'> {
  /** Equal for two actors whose other traits are. */
  key: string;
}

const known = new WeakMap<ActorDef, RoomTraits>();

export function roomTraitsOf(actor: ActorDef): RoomTraits {
  const traits = known.get(actor) ?? read(actor);
  known.set(actor, traits);
  return traits;
}

function read(actor: ActorDef): RoomTraits {
  const { body, tags, mustDie, flies, pickUp, interact } = actor;
  const hasLife = actor.kind !== 'props' || actor.stats.life !== undefined;
  const traits = {
    body,
    tags,
    mustDie,
    flies,
    chases: actor.move.by === 'chase' && Object.values(actor.attacks).every((attack) => !attack.shoot),
    blocks: !hasLife && staysInTheWay(actor),
    teleports: teleportsOf(actor),
    wantedWithin: pickUp ? 0 : (interact?.range ?? null),
    scenery: !hasLife && !pickUp && !interact,
    isExit: isTouchedExit(actor),
  };
  return { ...traits, key: JSON.stringify(traits) };
}

function staysInTheWay({ solid, pushable, rules, states = {} }: ActorDef): boolean {
  const stateList = Object.values(states);
  const allRules = [rules, ...stateList.map((state) => state.rules)].flatMap((each) => Object.values(each));
  const opens = [...allRules, ...stateList].some(({ then }) =>
    then.some((action) => action.do === 'remove' || (action.do === 'pose' && action.solid === false)),
  );
  return solid && !pushable && !opens && stateList.every((state) => state.solid !== false);
}

function isTouchedExit({ move, draggable, pickUp, interact, rules }: ActorDef): boolean {
  const ends = ({ on, then }: Rule): boolean =>
    on === 'touch' && then.some((action) => action.do === 'goto' || action.do === 'win');
  return move.by === 'still' && !draggable && !pickUp && !interact && Object.values(rules).some(ends);
}
