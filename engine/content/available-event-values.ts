/** Which of `other` and the values of `event` an expression has, by where it is written. */
import { EVENT_VALUES, EVENTS, OTHER_PLACES, type EventValue, type EventValues } from '../../schemas/rule-events.ts';
import { own, type Path } from './json-paths.ts';
import type { FileKind } from './classify-file-paths.ts';

export interface Available {
  /** What a message calls the place, such as `a "kill" rule`. */
  place: string;
  values: EventValue[];
  /** Whether `has(event, …)` asks about an attack as it starts. */
  isOfAttack?: boolean;
}

/** The fields of an attack that are worked out once it has landed. */
const ON_LANDING: readonly unknown[] = ['knockback', 'durationMs', 'gain', 'onHit'];
/** Those that are worked out for each target, before it lands. */
const ON_TARGET: readonly unknown[] = ['damage', 'ignoresDefense'];
const NAMED: readonly unknown[] = [
  'rules',
  'shotRules',
  'attacks',
  'uses',
  'phases',
  'states',
  'attackModifiers',
  'pages',
  'choices',
  'endings',
  'gameVars',
];
const MEETINGS: readonly unknown[] = ['contact', 'priority', 'pickUp', 'interact'];

/** `root` is the whole definition with its parents merged in, resolved or not. */
export function availableAt(kind: FileKind, root: unknown, path: Path): Available {
  let found = kind === 'panels' ? available('a panel', { other: 'what showed it' }) : available('this field');
  let value = root;
  for (let at = 0; at < path.length; at++) {
    const field = path[at];
    const isLandingOfAction = own(value, 'do') === 'attack' && ON_LANDING.includes(field);
    if (isLandingOfAction) return available(`the "${field}" of an "attack" action`, OTHER_PLACES.landing.values);
    if (own(value, 'do') === 'attack' && (field === 'shoot' ? path[at + 1] === 'damage' : ON_TARGET.includes(field)))
      return { ...found, values: EVENT_VALUES.filter((name) => name === 'other' || found.values.includes(name)) };
    value = own(value, field);
    // The key after a map's field is the designer's own name, which may be any word.
    if (NAMED.includes(field)) value = own(value, path[++at]);
    const next = path[at + 1];
    if (field === 'damageTaken') return available('"damageTaken"', { other: 'the attacker' });
    if (field === 'stats' || field === 'modifiers' || field === 'vars' || field === 'cost') return found;
    if (field === 'rules') found = next === 'everyMs' ? available('"everyMs"') : ofRule(kind, own(value, 'on'));
    else if (field === 'shotRules')
      found = next === 'everyMs' ? available('"everyMs"') : ofRule('projectiles', own(value, 'on'));
    else if (field === 'next' && own(own(value, next), 'on')) found = ofRule(kind, own(own(value, next), 'on'));
    else if (field === 'attackModifiers') found = ofModifier(kind, next);
    else if (field === 'use' || field === 'uses') found = ofUse(value, next);
    else if (field === 'attack' || field === 'attacks') found = ofAttack(found, next);
    else if (field === 'gain') return found;
    else if (field === 'contact' && ON_LANDING.includes(next))
      return available(`the "${next}" of "contact"`, OTHER_PLACES.landing.values);
    else if ((at === 0 || path[0] === 'states') && MEETINGS.includes(field))
      found = available(`"${field}"`, OTHER_PLACES.meeting.values);
  }
  return found;
}

function available(place: string, values: EventValues = {}): Available {
  return { place, values: EVENT_VALUES.filter((name) => name in values) };
}

function ofRule(kind: FileKind, on: unknown): Available {
  const { projectileHit } = OTHER_PLACES;
  if (kind === 'projectiles' && on === 'hit') return available(projectileHit.name, projectileHit.values);
  const event = Object.entries(EVENTS).find(([name]) => name === on);
  if (!event) return { place: 'this rule', values: [...EVENT_VALUES] };
  const place = `${/^[aeiou]/.test(event[0]) ? 'an' : 'a'} "${event[0]}" rule`;
  return { ...available(place, event[1].values), isOfAttack: on === 'attack' };
}

function ofUse(use: unknown, field: unknown): Available {
  if (field === 'chargeMs') return available('"chargeMs"');
  return own(use, 'chargeMs') ? available('a use', OTHER_PLACES.charged.values) : available('a use with no "chargeMs"');
}

function ofAttack(around: Available, field: unknown): Available {
  const { attack, landing, charged } = OTHER_PLACES;
  const hasLanded = ON_LANDING.includes(field);
  return available(hasLanded ? 'this attack' : `this attack's "${String(field)}"`, {
    ...attack.values,
    ...(hasLanded && landing.values),
    ...(around.values.includes('charge') && charged.values),
  });
}

/** The hero aims at a place, so his attack has no target until it lands. */
function ofModifier(kind: FileKind, field: unknown): Available {
  const { attack, landing, charged } = OTHER_PLACES;
  const { other, count } = attack.values;
  const hasTarget = kind === 'enemies' || kind === 'props';
  const values = field === 'onHit' ? { ...attack.values, ...landing.values } : { count, ...(hasTarget && { other }) };
  return available(`an attack modifier's "${String(field)}"`, { ...values, ...charged.values });
}
