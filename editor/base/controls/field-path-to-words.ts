/** How a field's place in a file is put into words. Places in a list count from 1. */
import { pathOfPointer } from '../../../engine/content/json-paths.ts';

/** Parts of a pointer that say where a number is kept rather than what it is. */
const CONTAINERS = new Set([
  'stats',
  'vars',
  'attack',
  'attacks',
  'rules',
  'modifiers',
  'phases',
  'uses',
  'then',
  'states',
  'attackModifiers',
  'shotRules',
  'pages',
  'choices',
]);
/** Maps whose keys may be digits, which a pointer does not tell from places in a list. */
const ANY_KEYS = new Set(['legend', 'enemies', 'roles']);

/** "life" for /stats/life, "slam damage" for /attacks/slam/damage, and "entries 1 weight" for /entries/0/weight. */
export function fieldName(pointer: string): string {
  return pathOfPointer(pointer)
    .map((part, index, parts) => (/^\d+$/.test(part) && !ANY_KEYS.has(parts[index - 1]) ? `${Number(part) + 1}` : part))
    .map((part, index, parts) => (part === 'next' && parts[index - 2] === 'states' ? 'way' : part))
    .filter((part, index, parts) => index === parts.length - 1 || !CONTAINERS.has(part))
    .join(' ');
}

/** A field's name for reading. Its unit is shown beside the number instead. */
export function fieldTitle(pointer: string): string {
  return fieldName(pointer)
    .replace(/(Ms|Deg)$/, '')
    .replace(/(?<=\p{Ll})\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`);
}
