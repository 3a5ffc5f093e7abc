/** What an entry and its children say of the thing that it names. */
import type { FindingKind } from './finding.ts';
import { ownWords, statNamedBy } from './label-meanings.ts';
import { entriesIn, textOf, type Entry } from './outline/entry.ts';
import { mentionsOf, statOfField, type Mention } from './read-numbers.ts';
import { WORDS } from './vocabulary/word-lists.ts';

/** A phase, a named attack or a list of drops has numbers too, but they are not the thing's own. */
function speaksOfParent(entry: Entry): boolean {
  const { words, label, rest, field, isWithdrawn, children } = entry;
  if (isWithdrawn) return false;
  const bare = ownWords(words);
  if (words === '' || field !== undefined || statOfField(entry)) return true;
  if (WORDS.describingFields.in(bare) || WORDS.boss.starts(bare)) return true;
  return (
    rest.text === '' &&
    (/\d/.test(label.text) || children.length === 0) &&
    !WORDS.aspects.starts(bare) &&
    !WORDS.groups.in(bare)
  );
}

export function mentionsUnder(entry: Entry, kind: FindingKind): Mention[] {
  // In a run of lines such as "Mood: grim" and "Life: 3", the second is not a part of the first.
  const statLinesAfter = ({ shape, rest, children }: Entry): Entry[] =>
    shape === 'line' && rest.text !== '' && entry.words !== '' && !WORDS.kindWords.is(ownWords(entry.words))
      ? children.filter((child) => child.shape === 'line' && statNamedBy(child.words))
      : [];
  // Under "Bat", "Bat health" is its health.
  const withoutName = (child: Entry): Entry => {
    const words = child.words.startsWith(`${entry.words} `) ? child.words.slice(entry.words.length + 1) : '';
    return words && statNamedBy(words) ? { ...child, words } : child;
  };
  const own = entry.children
    .map(withoutName)
    .flatMap((child) => (speaksOfParent(child) ? child : statLinesAfter(child)));
  const inner = own.flatMap((child) => mentionsUnder(child, kind));
  return [...mentionsOf(entry, kind), ...inner];
}

/** The name of a stat is left out unless words follow it, so that "Speed: 3" does not read as "speedy". */
export function aboutOf(entry: Entry): string {
  const [, ...inner] = entriesIn(entry);
  const lines = inner
    .filter(({ words, rest }) => !WORDS.otherFields.is(words) && (!statNamedBy(words) || /\p{L}{4}/u.test(rest.text)))
    .map((child) => (child.shape === 'cell' && !statNamedBy(child.words) ? child.rest.text : textOf(child)));
  return [entry.note.text, entry.rest.text, ...lines].filter(Boolean).join('\n');
}
