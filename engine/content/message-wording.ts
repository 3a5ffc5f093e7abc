import type { Kind } from '../../schemas/kinds.ts';

/** What one file of each folder is called. */
export const NOUNS: Readonly<Record<Kind, string>> = {
  heroes: 'hero',
  enemies: 'enemy',
  props: 'prop',
  projectiles: 'projectile',
  weapons: 'weapon',
  relics: 'relic',
  equipment: 'equipment',
  statuses: 'status',
  rooms: 'room',
  floors: 'floor',
  loot: 'loot table',
  panels: 'panel',
  tilesets: 'tileset',
  sprites: 'sprite',
  sounds: 'sound',
  music: 'music',
  playtests: 'playtest',
  targets: 'target',
};

/** A value as a message shows it, cut short if it is long. */
export function quote(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 56)}…"` : text;
}

/** "a, b or c". */
export function listed(words: readonly string[], conjunction: 'or' | 'and' = 'or'): string {
  const most = 20;
  if (words.length > most) return `${words.slice(0, most).join(', ')} ${conjunction} ${words.length - most} more`;
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** Comparing takes time by the square of the length, and nobody mistypes a word this long. */
const LONGEST_WORD = 100;

/** The known word that this one is most likely a typo for. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = fold(word);
  const allowed = typed.length < 3 ? 0 : Math.min(3, Math.floor((typed.length + 1) / 3));
  let best: string | undefined;
  let least = allowed + 1;
  for (const candidate of known) {
    const meant = fold(candidate);
    if (Math.abs(meant.length - typed.length) > 3) continue;
    const lacksUnit = meant === `${typed}ms` || meant === `${typed}deg`;
    const distance = lacksUnit ? 0.5 : editDistance(typed, meant);
    if (distance < least) [best, least] = [candidate, distance];
  }
  return best;
}

/** A sentence that suggests the nearest known word, or else the advice given. It starts with its own space. */
export function didYouMean(word: string, known: Iterable<string>, otherwise: string = ''): string {
  const meant = nearest(word, known);
  if (meant === undefined) return otherwise && ` ${otherwise}`;
  const onlyCase = meant.toLowerCase() === word.toLowerCase();
  return ` Did you mean ${quote(meant)}?${onlyCase ? ' Upper and lower case differ.' : ''}`;
}

function fold(word: string): string {
  return word
    .normalize('NFD')
    .replace(/[\p{M}_ -]/gu, '')
    .toLowerCase();
}

/** Letters added, dropped, changed or swapped with a neighbour. */
function editDistance(from: string, to: string): number {
  let older: number[] = [];
  let above = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] === to[j - 1] ? 0 : 1));
      const swapped = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      if (swapped) row[j] = Math.min(row[j], older[j - 2] + 1);
    }
    [older, above] = [above, row];
  }
  return above[to.length];
}
