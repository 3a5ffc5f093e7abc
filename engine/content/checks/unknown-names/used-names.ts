/** The names that a definition uses in free text: in `has()`, `tagged`, watches, expectations and signals. */
import type { Watch } from '../../../../schemas/playtest.ts';
import { nodesIn, type ExpressionNode } from '../../../game/parse-expression.ts';
import { isQuestion, QUESTIONS, type Argument } from '../../../game/expression-questions.ts';
import { isKind, type Definition } from '../../build-definition.ts';
import { own, valueAt, type Path } from '../../json-paths.ts';
import { expressionsAt, spanIn, treeOrNothing, type Expression } from '../../references-in-file.ts';
import type { TextSpan } from '../../problem.ts';
import { actionsIn } from '../exclusive-action-fields.ts';
import { namesPlacedBy, signalListenersIn, type NameKind } from './known-names.ts';

export interface UsedName {
  kind: NameKind;
  name: string;
  path: Path;
  part?: TextSpan;
  /** Names that only this definition knows. */
  local?: readonly string[];
  /** A weakness to ice is no mistake in a game with no ice yet, so only what looks like a typo is reported. */
  mayComeLater?: boolean;
}

/** What the `what` of a watch names, by the type of its events. */
const WHAT: Partial<Record<Watch['type'], NameKind>> = {
  attack: 'attack',
  spawn: 'spawned',
  gain: 'effect',
  lose: 'effect',
};

const NAMED_BY: Partial<Record<Argument, NameKind>> = { tag: 'tagOrId', effect: 'carried', variable: 'variable' };

export function usedNames(definition: Definition): UsedName[] {
  const at = (kind: NameKind, path: Path, local?: string[]): UsedName[] => {
    const name = valueAt(definition.value, path);
    return typeof name === 'string' ? [{ kind, name, path, local }] : [];
  };
  const keysAt = (path: Path): string[] => Object.keys(valueAt(definition.value, path) ?? {});
  const used = [
    ...definition.sites.flatMap(expressionsAt).flatMap((expression) => inExpression(definition, expression)),
    ...actionsIn(definition).flatMap(({ path }) => [
      ...at('tagOrId', [...path, 'tagged']),
      ...at('sort', [...path, 'all']),
      ...at('heardSignal', [...path, 'signal']),
    ]),
    ...signalListenersIn(definition).flatMap(({ path }) => at('sentSignal', [...path, 'signal'])),
    ...definition.sites.flatMap(({ path }): UsedName[] => {
      if (path.at(-2) === 'damageTaken')
        return [{ kind: 'hitTag', name: String(path.at(-1)), path, mayComeLater: true }];
      return path.at(-3) === 'attackModifiers' && path.at(-1) === 'tagged' ? at('hitTag', path) : [];
    }),
    ...at('tagOrId', ['field', 'tagged']),
    ...keysAt(['states']).flatMap((state) => at('tagOrId', ['states', state, 'field', 'tagged'])),
    ...keysAt(['pages']).flatMap((page) => at('sort', ['pages', page, 'buys', 'all'])),
    ...keysAt(['hud']).flatMap((index) => at('tagOrId', ['hud', Number(index), 'tagged'])),
    ...keysAt(['calms']).flatMap((index) => at('tagOrId', ['calms', Number(index)])),
    ...keysAt(['entries']).flatMap((index) => at('itemTag', ['entries', Number(index), 'any', 'tagged'])),
  ];
  if (!isKind(definition, 'playtests')) return used;
  const placed = namesPlacedBy(definition);
  return used.concat(
    Object.entries(definition.value.watch).flatMap(([name, { type }]) => [
      ...['from', 'to'].flatMap((field) => at('thing', ['watch', name, field], placed)),
      ...(WHAT[type] ? at(WHAT[type], ['watch', name, 'what']) : []),
    ]),
  );
}

function inExpression(definition: Definition, { path, source }: Expression): UsedName[] {
  const tree = /['"]/.test(source) ? treeOrNothing(source) : undefined;
  const use = (kind: NameKind, node: ExpressionNode | undefined): UsedName[] => {
    if (node?.is !== 'value' || typeof node.value !== 'string') return [];
    // A room that is written in place is called "room".
    const local = kind === 'room' && typeof own(definition.value, 'room') === 'object' ? ['room'] : [];
    return [{ kind, name: node.value, path, part: spanIn(source, `'${node.value}'`), local }];
  };
  const compared = (fact: ExpressionNode, text: ExpressionNode): UsedName[] =>
    fact.is === 'name' && (fact.name === 'room' || fact.name === 'floor' || fact.name === 'outcome')
      ? use(fact.name, text)
      : fact.is === 'member' && fact.name === 'state'
        ? use('state', text)
        : [];
  return (tree ? nodesIn(tree) : []).flatMap((node) => {
    if (node.is === 'call' && node.name === 'has') {
      const [subject, tag] = node.values;
      return use(subject?.is === 'name' && subject.name === 'event' ? 'hitTag' : 'tagOrId', tag);
    }
    if (node.is === 'call' && isQuestion(node.name))
      return QUESTIONS[node.name].takes.flatMap((argument, at) => {
        const kind = NAMED_BY[argument];
        return kind ? use(kind, node.values.at(at)) : [];
      });
    return node.is === 'binary' ? [...compared(node.left, node.right), ...compared(node.right, node.left)] : [];
  });
}
