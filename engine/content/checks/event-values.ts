import { EVENT_VALUES, writtenAs, type EventValue } from '../../../schemas/events.ts';
import { nodesIn } from '../../game/parse-expression.ts';
import { isCertain, type Definition } from '../definition.ts';
import { availableAt, type Available } from '../event-values.ts';
import { expressionsAt, spanIn, treeOrNothing } from '../mentions.ts';
import type { ValueProblem } from '../problem.ts';
import { listed, quote } from '../wording.ts';
import { actionsIn } from './actions.ts';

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
  }
  for (const { action, path } of actionsIn(definition)) {
    const available = 'to' in action && action.to === 'other' && availableAt(kind, value, [...path, 'to']);
    if (!available || available.values.includes('other')) continue;
    const message = explainLack(available, 'other', 'this action does nothing');
    yield { severity: 'warning', path: [...path, 'to'], message };
  }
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
    other: ' Name self or hero instead, or aim an action at "foes".',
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
