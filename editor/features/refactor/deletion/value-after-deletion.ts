/** What a part of an expression comes to once the name in it is deleted. */
import { own } from '../../../../engine/content/json-paths.ts';
import { GAME_FILE } from '../../../../engine/content/classify-file-paths.ts';
import type { ExpressionNode } from '../../../../engine/game/parse-expression.ts';
import { maximumOf } from '../../../../engine/game/list-stats-and-controls.ts';
import { keyOf, type FieldNode } from '../../../base/field-tree/field-node.ts';
import { numberIn } from '../../../base/field-tree/parse-and-format-numbers.ts';
import type { Usage } from '../find-name-in-file.ts';
import type { Substitute } from './remove-name-from-expression.ts';

/** Whether a term calls a function with a name in quotes, and with a thing first if one is given. */
function asks(term: ExpressionNode, call: string, name: string, thing?: string): boolean {
  if (term.is !== 'call' || term.name !== call) return false;
  return term.values.some((value) => own(value, 'value') === name) && (!thing || own(term.values[0], 'name') === thing);
}

/** Nothing has a deleted item, and there are none of a deleted actor. */
export function withoutDefinition(id: string): Substitute {
  return (term) =>
    asks(term, 'has', id) ? false : asks(term, 'stacks', id) || asks(term, 'count', id) ? 0 : undefined;
}

function neverIn(state: string, thing: string | undefined): Substitute {
  const compares = (fact: ExpressionNode, text: ExpressionNode): boolean =>
    fact.is === 'member' && fact.of === thing && fact.name === 'state' && own(text, 'value') === state;
  return (term) =>
    term.is === 'binary' && (compares(term.left, term.right) || compares(term.right, term.left))
      ? term.operator === '!='
      : undefined;
}

/** A stat or a variable is the number that it started as, a control is never held, and a state is never entered. */
export function withoutEntry(entry: FieldNode, { thing }: Usage): Substitute | undefined {
  const [name, field] = [String(keyOf(entry)), entry.path.at(-2)];
  if (field === 'states') return neverIn(name, thing);
  if (field === 'vars') {
    const reads = (term: ExpressionNode): boolean =>
      thing ? asks(term, 'variable', name, thing) : term.is === 'name' && term.name === name;
    return (term) => (reads(term) ? (numberIn(entry.value) ?? 0) : undefined);
  }
  if (entry.file !== GAME_FILE) return undefined;
  if (field === 'controls') return (term) => (asks(term, 'held', name) ? false : undefined);
  if (field === 'gameVars')
    return (term) =>
      term.is === 'member' && term.of === 'game' && term.name === name
        ? (numberIn(own(entry.value, 'default')) ?? 0)
        : undefined;
  if (field !== 'stats') return undefined;
  const names = own(entry.value, 'pool') ? [name, maximumOf(name)] : [name];
  const value = numberIn(own(entry.value, 'default')) ?? 0;
  return (term) =>
    term.is === 'member' && term.of !== 'event' && term.of !== 'game' && names.includes(term.name) ? value : undefined;
}
