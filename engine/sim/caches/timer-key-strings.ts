type TimerKind = 'rule' | 'slot' | 'attack' | 'count' | 'used' | 'own' | 'way';

const timerNames: Record<TimerKind, Map<string, string>> = {
  rule: new Map(),
  slot: new Map(),
  attack: new Map(),
  count: new Map(),
  used: new Map(),
  own: new Map(),
  way: new Map(),
};

/** The key of a timer, such as "slot melee". Each is made once, since a new string is slow to look up. */
export function timerOf(kind: TimerKind, name: string): string {
  const names = timerNames[kind];
  let key = names.get(name);
  if (key === undefined) names.set(name, (key = `${kind} ${name}`));
  return key;
}
