import { EVENT_VALUES, writtenAs, type EventValue } from '../../../schemas/rule-events.ts';
import { nodesIn } from '../../game/parse-expression.ts';
import { isCertain, type Definition } from '../build-definition.ts';
import { availableAt, type Available } from '../available-event-values.ts';
import { valueAt, type Path } from '../json-paths.ts';
import { expressionsAt, spanIn, treeOrNothing } from '../references-in-file.ts';
import { roomIn } from '../names-in-scope.ts';
import type { ValueProblem } from '../problem.ts';
import { listed, quote } from '../message-wording.ts';
import { actionsIn } from './exclusive-action-fields.ts';

/** The fields of an action that name a thing. */
const AIMS: readonly Path[] = [['to'], ['towards'], ['where', 'near']];

/** An expression or an action uses `other`, or a value of `event`, only where there is one. */
export function* checkEventValues(definition: Definition): Iterable<ValueProblem> {
  const { kind, value, sites } = definition;
  if (!isCertain(definition)) return;
  for (const { path, source } of sites.flatMap(expressionsAt)) {
    if (!/\b(event|other)\b/.test(source) || path[0] === 'expect') continue;
    const available = availableAt(kind, value, path);
    for (const name of valuesReadBy(source).filter((read) => !available.values.includes(read))) {
      const message = explainLack(available, name, name === 'other' ? 'it stands for nothing' : 'it is always 0');
      yield { severity: 'warning', path, part: spanIn(source, writtenAs(name)), message };
    }
    if (!hasHit(available) && !available.isOfAttack && asksAboutHit(source)) {
      const message = `${available.place} is not about a hit, so has(event, …) is always false here. Ask it in a rule on "attack", "beforeHit", "beforeHurt", "hit", "hurt" or "block".`;
      yield { severity: 'warning', path, part: spanIn(source, 'event'), message };
    }
  }
  for (const { action, path } of actionsIn(definition)) {
    for (const field of AIMS) {
      const [aim, at] = [valueAt(action, field), [...path, ...field]];
      const available = (aim === 'other' || aim === 'shot') && availableAt(kind, value, at);
      // A room may have a thing of its own that is called "shot".
      if (!available || (aim === 'other' ? available.values.includes(aim) : hasHit(available) || roomIn(definition)))
        continue;
      const message =
        aim === 'other'
          ? explainLack(available, aim, 'this action does nothing')
          : `${available.place} is not about a hit, so there is no "shot" and this action does nothing. Aim it at "foeShots" or "ownShots".`;
      yield { severity: 'warning', path: at, message };
    }
  }
}

function hasHit({ values }: Available): boolean {
  return values.includes('angleDeg');
}

function asksAboutHit(source: string): boolean {
  const tree = treeOrNothing(source);
  return (tree ? nodesIn(tree) : []).some((node) => {
    const subject = node.is === 'call' && node.name === 'has' ? node.values.at(0) : undefined;
    return subject?.is === 'name' && subject.name === 'event';
  });
}

function valuesReadBy(source: string): EventValue[] {
  const tree = treeOrNothing(source);
  const read = (tree ? nodesIn(tree) : []).map((node) => {
    if (node.is === 'member') return node.of === 'event' ? `event.${node.name}` : node.of;
    return node.is === 'name' ? node.name : '';
  });
  return EVENT_VALUES.filter((name) => read.includes(writtenAs(name)));
}

function explainLack({ place, values }: Available, name: EventValue, result: string): string {
  const has =
    values.length > 0
      ? ` It has ${listed(
          values.map((value) => quote(writtenAs(value))),
          'and',
        )}.`
      : '';
  const advice = {
    other: place.includes('modifier')
      ? ' To change a hit by its target, use a "beforeHit" rule with a "changeHit" action.'
      : ' Name self or hero instead, or aim an action at "foes".',
    count: ' To count, add 1 to a variable with a "set" action.',
    charge: ' Only a use with a "chargeMs" is charged.',
    amount: '',
    step: '',
    angleDeg: '',
    column: '',
    row: '',
  }[name];
  return `${place} has no ${writtenAs(name)}, so ${result} here.${has}${advice}`;
}
