import type { Settings } from '../../../schemas/game.ts';
import type { Path } from '../json-paths.ts';
import type { FileKind } from '../classify-file-paths.ts';
import { rowsAbout } from './fields-without-effect.ts';
import { fieldIn, rootField, type WrittenField } from './written-field.ts';

/**
 * Whether a field, or one choice for it, is worth offering: it is not, if nothing else that the designer writes could
 * give it an effect there. `root` is the definition with its parents merged in.
 */
export function isWorthOffering(
  kind: FileKind,
  view: Settings['view'] | undefined,
  root: unknown,
  path: Path,
  choice?: unknown,
): boolean {
  const field = path.reduce<WrittenField | undefined>(
    (outer, key, at) => outer && fieldIn(outer, key, at === path.length - 1 ? choice : undefined),
    rootField(kind, root),
  );
  const tag = field?.schema.field?.is === 'variants' && choice !== undefined ? field.schema.field.tag : undefined;
  const asked = field && tag ? fieldIn({ ...field, value: { [tag]: choice } }, tag) : field;
  return !asked || !rowsAbout(asked).some((row) => !row.unless && (row.view ?? view) === view);
}
