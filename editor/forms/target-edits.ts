/** A target's words and range belong to its measure, so they do not outlive a change of it. */
import { own } from '../../engine/content/json.ts';
import { kindAt } from '../../engine/content/paths.ts';
import { childSpot, rootOf, type Spot } from './spot.ts';

/** The fields of a target that would be untrue once `spot` holds `value`. */
export function outdatedBy(spot: Spot, value: unknown): Spot[] {
  if (kindAt(spot.file) !== 'targets' || spot.path[0] !== 'measure') return [];
  const root = rootOf(spot);
  const given = (keys: string[]): Spot[] =>
    keys.map((key) => childSpot(root, key)).filter((field) => field.value !== undefined);
  if (spot.path.length === 1)
    return own(value, 'by') === own(spot.value, 'by') ? [] : given(['says', 'min', 'max', 'tries']);
  // With another enemy, weapon or skill the range may still be meant, but words that name the old one are not.
  const letters = (text: unknown): string =>
    typeof text === 'string' ? text.toLowerCase().replaceAll(/[\s_-]/g, '') : '';
  const old = letters(spot.value);
  return old && value !== spot.value && letters(own(root.value, 'says')).includes(old) ? given(['says']) : [];
}
