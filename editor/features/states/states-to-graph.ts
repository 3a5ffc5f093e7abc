/** An actor's states as boxes, and whatever leads from one to another as arrows. The file may be half-written. */
import { entriesOf, own, valueAt, type Path } from '../../../engine/content/json-paths.ts';
import { sitesIn } from '../../../engine/content/walk-schema.ts';
import { counted } from '../../../engine/game/plural.ts';
import { childNode, type FieldNode } from '../../base/field-tree/field-node.ts';
import { titleOf } from '../../base/field-tree/field-wording.ts';
import { keysOf } from '../../base/field-tree/allowed-field-values.ts';
import { numberIn, numberText } from '../../base/field-tree/parse-and-format-numbers.ts';

export interface StateBox {
  name: string;
  /** What it does in that state, in a few words. */
  summary: string;
  inherited: boolean;
}

export interface Arrow {
  /** Null for an `enter` action that the actor has in every state. */
  from: string | null;
  to: string;
  is: 'way' | 'action';
  /** Where the way or the action is written. */
  path: Path;
  /** When it is taken, a phrase to a line. */
  lines: string[];
}

export interface StateGraph {
  /** The actor starts in the first. */
  boxes: StateBox[];
  arrows: Arrow[];
}

const FLAGS = ['harmless', 'immune', 'intangible', 'solid', 'stompable', 'platform', 'flies'];

function summaryOf(state: unknown, actor: unknown): string {
  const inState = (field: string): unknown => own(state, field) ?? own(actor, field);
  const by = own(inState('move'), 'by');
  const attacks = own(state, 'harmless') === true ? 0 : keysOf(inState('attacks')).length;
  return [
    ...(typeof by === 'string' ? [titleOf(by)] : []),
    ...(attacks > 0 ? [counted(attacks, 'attack')] : []),
    ...(own(state, 'contact') ? ['hurts on contact'] : []),
    ...FLAGS.filter((flag) => own(state, flag) === true),
  ].join(' · ');
}

function timeText(time: unknown): string {
  return numberIn(time) === undefined ? numberText(time) : `${numberText(time)} ms`;
}

function conditionLines(condition: unknown): string[] {
  if (condition === false) return ['never'];
  return typeof condition === 'string' ? `if ${condition}`.split(/ (?=&&|\|\|)/) : [];
}

/** When a way is open, or a rule fires. */
function triggerLines(trigger: unknown): string[] {
  const [on, signal, afterMs, chance] = ['on', 'signal', 'afterMs', 'chance'].map((key) => own(trigger, key));
  const named = on === 'signal' && typeof signal === 'string' ? ` ${signal}` : '';
  const share = numberIn(chance);
  return [
    ...(on === 'every' ? [`every ${timeText(own(trigger, 'everyMs') ?? 1000)}`] : []),
    ...(typeof on === 'string' && on !== 'every' ? [`on ${on}${named}`] : []),
    ...(afterMs === undefined ? [] : [`after ${timeText(afterMs)}`]),
    ...conditionLines(own(trigger, 'if')),
    ...(chance === undefined || share === 1
      ? []
      : [share === undefined ? `chance ${numberText(chance)}` : `${Number((share * 100).toFixed(1))}% of the time`]),
  ];
}

/** The rule, attack, use or phase that holds an action, or else the list that it is in. */
export function partAround(action: Path): Path {
  const depth = action[0] === 'states' ? 2 : 0;
  return action.slice(0, action[depth] === 'then' ? depth + 1 : depth + 2);
}

function actionLines(actor: unknown, path: Path): string[] {
  const part = partAround(path);
  const [field, name] = part.slice(path[0] === 'states' ? 2 : 0);
  const when =
    field === 'rules'
      ? triggerLines(valueAt(actor, part))
      : [field === 'then' ? 'on entering' : `${path.includes('onHit') ? 'on a hit of' : 'with'} ${name}`];
  return [...when, ...conditionLines(valueAt(actor, [...path, 'if']))];
}

function actionArrows({ schema, value: actor }: FieldNode): Arrow[] {
  return sitesIn(schema, actor, (value) => own(value, 'do') === 'enter')
    .filter(({ path, value }) => (own(value, 'to') ?? 'self') === 'self' && !path.includes('shotRules'))
    .map(({ path, value }) => ({
      from: path[0] === 'states' ? String(path[1]) : null,
      to: String(own(value, 'state')),
      is: 'action',
      path,
      lines: actionLines(actor, path),
    }));
}

export function stateGraphOf(root: FieldNode): StateGraph {
  const map = childNode(root, 'states');
  const names = Array.isArray(map.value) ? [] : keysOf(map.value);
  const actor = { ...(root.value as object), move: childNode(root, 'move').value };
  const ways = names.flatMap((from) =>
    entriesOf(valueAt(map.value, [from, 'next'])).map(([at, way]): Arrow => {
      const lines = triggerLines(way);
      const path = ['states', from, 'next', at];
      return { from, to: String(own(way, 'to')), is: 'way', path, lines: lines.length > 0 ? lines : ['at once'] };
    }),
  );
  return {
    boxes: names.map((name) => {
      const { value, source } = childNode(map, name);
      return { name, summary: summaryOf(value, actor), inherited: source === 'inherited' };
    }),
    arrows: [...ways, ...actionArrows(root)].filter(({ to }) => names.includes(to)),
  };
}
