/** What the designer points at in a review: "this is an enemy", or "this is its life". */
import type { Root } from 'mdast';
import type { TextSpan } from '../../content/problem.ts';
import { aboutOf, mentionsUnder } from './describe-entry.ts';
import type { Finding, FindingKind, FoundNumber, Stat } from './finding.ts';
import { buildOutline } from './outline/build-outline.ts';
import { emptyEntry, type Entry } from './outline/entry.ts';
import { charactersOf, phraseOf, sentencesOf, slice, sourceSpanOf, type Phrase } from './outline/phrase.ts';
import { numberChosen, surestOf } from './read-numbers.ts';

function holds(phrase: Phrase, { start }: TextSpan): boolean {
  return phrase.text !== '' && sourceSpanOf(phrase).start <= start && start < sourceSpanOf(phrase).end;
}

/** The entry that the text names, or else the sentence that it is in. What is withdrawn can be chosen too. */
function entryAt(entry: Entry, span: TextSpan): Entry | undefined {
  if (holds(entry.label, span) && entry.shape !== 'cell') return { ...entry, isWithdrawn: false };
  const sentence = holds(entry.rest, span) ? sentencesOf(entry.rest).find((one) => holds(one, span)) : undefined;
  if (sentence) return emptyEntry('line', sentence);
  for (const child of entry.children) {
    const found = entryAt(child, span);
    if (found) return child.shape === 'cell' ? entry : found;
  }
  return undefined;
}

function phraseAt(text: string, span: TextSpan): Phrase {
  return slice(phraseOf(charactersOf(text.slice(span.start, span.end), span)), 0);
}

/** The words of a stretch of the source, without markup. */
export function wordsAt(text: string, span: TextSpan): string {
  return phraseAt(text, span)
    .text.replaceAll(/[*`~|\\]/g, '')
    .replaceAll(/\s+/g, ' ')
    .replace(/[\s:.,;]+$/, '');
}

/** A thing of that name, with whatever the text round it says of it. */
export function findingAt(text: string, tree: Root, span: TextSpan, kind: FindingKind): Finding {
  const entry = entryAt(buildOutline(text, tree), span) ?? emptyEntry('line');
  return {
    name: wordsAt(text, span),
    kind,
    span,
    about: aboutOf(entry),
    numbers: surestOf(mentionsUnder(entry, kind), kind),
  };
}

/** The first number in a stretch of the source. Its unit may stand just after the stretch. */
export function numberIn(text: string, span: TextSpan, stat: Stat): FoundNumber | undefined {
  const unit = /^ ?\p{L}*/u.exec(text.slice(span.end, span.end + 20))?.[0] ?? '';
  const found = numberChosen(phraseAt(text, { start: span.start, end: span.end + unit.length }), stat);
  return found && found.span.start < span.end ? found : undefined;
}
