/** The findings of a review, with the designer's corrections. */
import type { TextSpan } from '../../../engine/content/problem.ts';
import { partsFor, picturesFor, proposeParts, type Choice } from '../../../engine/design/make-game/propose-parts.ts';
import type { Finding, FindingKind, FoundNumber, Stat } from '../../../engine/design/read/finding.ts';
import { statsOf } from '../../../engine/design/read/read-numbers.ts';
import type { Part, View } from '../../../engine/parts/list-library-parts.ts';

export interface Row extends Finding {
  /** What the designer chose in place of the proposal. */
  part?: string;
  picture?: string;
  isDropped?: boolean;
}

export const KIND_NAMES: Readonly<Record<FindingKind, { one: string; many: string }>> = {
  enemy: { one: 'Enemy', many: 'Enemies' },
  weapon: { one: 'Weapon', many: 'Weapons' },
  item: { one: 'Item', many: 'Items' },
};

export const STAT_NAMES: Readonly<Record<Stat, string>> = {
  life: 'life',
  speed: 'speed',
  damage: 'damage',
  delayMs: 'delay',
};

/** No two names overlap, so a row is known by where its name starts. */
export function keyOf({ span }: Finding): number {
  return span.start;
}

function overlap(a: TextSpan, b: TextSpan): boolean {
  return a.start < b.end && b.start < a.end;
}

export function withRow(rows: readonly Row[], row: Row): Row[] {
  return [...rows.filter(({ span }) => !overlap(span, row.span)), row].sort((a, b) => keyOf(a) - keyOf(b));
}

/** `reread` is the row's text, read as the other kind. A number that both kinds have stays as the designer left it. */
export function asKind(row: Row, reread: Finding): Row {
  const numbers = statsOf(reread.kind).flatMap((stat) => {
    const number = (statsOf(row.kind).includes(stat) ? row : reread).numbers[stat];
    return number ? [[stat, number]] : [];
  });
  return { ...row, kind: reread.kind, numbers: Object.fromEntries(numbers) };
}

/** A number that the designer gives to one thing is taken from wherever else it was read. */
export function withNumber(rows: readonly Row[], key: number, stat: Stat, number: FoundNumber | undefined): Row[] {
  return rows.map((row) => {
    const kept = Object.entries(row.numbers).filter(
      ([name, { span }]) => !(keyOf(row) === key && name === stat) && !(number && overlap(span, number.span)),
    );
    return {
      ...row,
      numbers: { ...Object.fromEntries(kept), ...(number && keyOf(row) === key && { [stat]: number }) },
    };
  });
}

/** The designer's part and picture count as long as they suit the row's kind and the starter's view. */
export function choiceOf(row: Row, parts: readonly Part[], view: View): Choice {
  const { name, kind, span, about, numbers } = row;
  const [proposed] = proposeParts([{ name, kind, span, about, numbers }], parts, view);
  const part = partsFor(kind, parts, view).find(({ id }) => id === row.part)?.id ?? proposed.part;
  const ownPicture = proposed.picture === proposed.part ? part : proposed.picture;
  return {
    ...proposed,
    part,
    picture: picturesFor(kind, parts, view).find(({ id }) => id === row.picture)?.id ?? ownPicture,
  };
}
