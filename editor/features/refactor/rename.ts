/** Renames, as the changes that they make to a game's texts. Each throws `Refusal` rather than leave a use of the old name behind. */
import { readValue } from '../../../engine/content/edit-json-text.ts';
import { own, pointerOf, valueAt } from '../../../engine/content/json-paths.ts';
import { kindAt, pathOf } from '../../../engine/content/classify-file-paths.ts';
import { inRewritingOrder, withName } from '../../../engine/content/rewrite-name-usages.ts';
import { maximumOf } from '../../../engine/game/list-stats-and-controls.ts';
import { THING_FACTS } from '../../../engine/game/parse-expression.ts';
import { TARGETS } from '../../../schemas/action.ts';
import { ENGINE_STATS } from '../../../schemas/vocabulary.ts';
import { thingNames } from '../../base/field-tree/allowed-field-values.ts';
import { withOwnCopy } from '../../base/field-tree/edit-field-in-json.ts';
import { keyOf, lineageOf, rootNode, writtenIn, type FieldNode, type Texts } from '../../base/field-tree/field-node.ts';
import type { Changes } from '../../base/store/editor-state.ts';
import { usagesOf, type DefinitionId } from './find-id-usages.ts';
import { idProblem, nameProblem } from '../../../engine/content/valid-names.ts';
import { rivalEntranceRoom } from './find-entrance-usages.ts';
import { keyUsagesOf, thingUsagesOf } from './find-name-usages.ts';
import { filesWith, mayHold, type Usage } from './find-name-in-file.ts';

export class RefactorRefusal extends Error {}

function refuse(problem: string | undefined | false): void {
  if (problem) throw new RefactorRefusal(problem);
}

export function refuseUnreadable(texts: Texts, name: string): void {
  for (const [file, text] of texts)
    if (kindAt(file) && mayHold(text, name) && writtenIn(texts, file) === undefined)
      refuse(`${file} may use “${name}”, and is not valid JSON. Mend it first`);
}

/** A text with one use of a name changed to another. */
export function rewritten(text: string, usage: Usage, to: string): string {
  const { file, path, part } = usage;
  const taken = part === 'key' && valueAt(readValue(text), [...path.slice(0, -1), to]) !== undefined;
  refuse(taken && `${file} already has “${to}” at ${pointerOf(path.slice(0, -1))}`);
  return withName(text, usage, to);
}

function applied(texts: Texts, usages: Usage[], spell: (name: string) => string): Map<string, string | null> {
  const changes = new Map<string, string>();
  for (const usage of inRewritingOrder(usages))
    changes.set(
      usage.file,
      rewritten(changes.get(usage.file) ?? texts.get(usage.file) ?? '', usage, spell(usage.name)),
    );
  return changes;
}

export function idRenamed(texts: Texts, { kind, id }: DefinitionId, typed: string): Changes {
  const [to, file] = [typed.normalize('NFC'), pathOf(kind, id)];
  if (to === id) return new Map();
  refuse(texts.has(file) ? idProblem(texts, kind, to, id) : `There is no ${file}`);
  refuseUnreadable(texts, id);
  const changes = applied(texts, usagesOf(texts, { kind, id }), () => to);
  return changes.set(pathOf(kind, to), changes.get(file) ?? texts.get(file) ?? '').set(file, null);
}

export function keyRenamed(before: Texts, node: FieldNode, to: string): Changes {
  const name = String(keyOf(node));
  if (to === name) return new Map();
  refuse(own(node.holder?.value, to) !== undefined && `“${to}” is taken`);
  const isStat = node.file === 'game.json' && node.path[0] === 'stats';
  refuse(isStat && own({ ...ENGINE_STATS, ...THING_FACTS }, to) !== undefined && `The engine already has “${to}”`);
  refuseUnreadable(before, name);
  // A key that comes from a default is written nowhere yet.
  const texts = new Map(before).set(node.file, withOwnCopy(before.get(node.file) ?? '', node.holder));
  const usages = keyUsagesOf(texts, node);
  // An heir's own entry of the new name would be merged into this one.
  const givers = usages.filter(({ path }) => pointerOf(path) === pointerOf(node.path)).map(({ file }) => file);
  for (const { file, written } of filesWith(texts, to)) {
    const hasIt = valueAt(written, [...node.path.slice(0, -1), to]) !== undefined;
    refuse(
      hasIt &&
        lineageOf(texts, file).some((parent) => givers.includes(parent)) &&
        `${file} already has “${to}” at ${pointerOf(node.path.slice(0, -1))}`,
    );
  }
  return applied(texts, usages, (found) => (found === name ? to : maximumOf(to)));
}

export function thingRenamed(texts: Texts, file: string, name: string, to: string): Changes {
  if (to === name) return new Map();
  refuse(nameProblem(to) ?? (TARGETS.some((target) => target === to) && `“${to}” is reserved`));
  refuseUnreadable(texts, name);
  const usages = thingUsagesOf(texts, file, name);
  const isEntrance = ({ path }: Usage): boolean => path.at(-1) === 'entrance';
  const rival = usages.some(isEntrance) && rivalEntranceRoom(texts, file, to);
  refuse(rival && `“${to}” is taken in ${rival}, on the same floor`);
  for (const user of new Set(usages.filter((usage) => !isEntrance(usage)).map((usage) => usage.file))) {
    const root = rootNode(texts, user);
    const taken = root && (thingNames(texts, root).includes(to) || valueAt(root.value, ['watch', to]) !== undefined);
    refuse(taken && `“${to}” is taken in ${user}`);
  }
  return applied(texts, usages, () => to);
}
