import { isCertain, type Definition } from '../build-definition.ts';
import { own, valueAt, type Path } from '../json-paths.ts';
import type { ValueProblem } from '../problem.ts';
import { listed, quote } from '../message-wording.ts';

/** Reports the object at a path if it has more than one of these fields, or has none and needs one. */
export function oneOf(
  definition: Definition,
  path: Path,
  subject: string,
  fields: readonly string[],
  noneAllowed: boolean = false,
): ValueProblem[] {
  const object = valueAt(definition.value, path);
  const present = fields.filter((field) => own(object, field) !== undefined);
  const choices = listed(fields.map(quote));
  if (present.length > 1) {
    const message = `${subject} has only one of ${choices}, but this has ${listed(present.map(quote), 'and')}.`;
    return [{ path: [...path, present[1]], part: 'key', message }];
  }
  const lacks =
    present.length === 0 && !noneAllowed && fields.every((field) => isCertain(definition, [...path, field]));
  return lacks ? [{ path, message: `${subject} needs one of ${choices}.` }] : [];
}
