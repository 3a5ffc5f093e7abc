/** Reads a table as entries, whether it has a thing in each row, a thing in each column, or the fields of one thing. */
import type { TextSpan } from '../../../content/problem.ts';
import { isFieldName, kindsNamedBy, statNamedBy } from '../label-meanings.ts';
import { WORDS } from '../vocabulary/word-lists.ts';
import { emptyEntry, entryOf, labelled, unstruck, type Entry } from './entry.ts';
import { slice, split, wordsIn, type Phrase } from './phrase.ts';

export interface Cell {
  phrase: Phrase;
  /** Where a value would be written, if the cell holds nothing at all. */
  gap?: TextSpan;
}

function labelWords({ phrase }: Cell): string {
  return labelled(emptyEntry('cell'), phrase).words;
}

function linesOf({ phrase }: Cell): Entry[] {
  return split(phrase, /\n/g).map((line) => entryOf(line, 'line'));
}

function cellEntry(header: Cell, { phrase, gap }: Cell): Entry {
  return { ...labelled(emptyEntry('cell', unstruck(phrase)), header.phrase), gap };
}

/** A column called "HP / Damage" has two numbers in each cell. */
function cellEntries(header: Cell, cell: Cell): Entry[] {
  const [heads, values] = [header, cell].map(({ phrase }) => split(phrase, /\//g).map((part) => ({ phrase: part })));
  const isShared =
    heads.length > 1 && heads.length === values.length && heads.every((head) => statNamedBy(labelWords(head)));
  return isShared ? heads.map((head, at) => cellEntry(head, values[at])) : [cellEntry(header, cell)];
}

function rowEntry(name: Cell, children: Entry[]): Entry {
  const entry = entryOf(split(name.phrase, /\n/g).at(0) ?? slice(name.phrase, 0), 'row');
  const isWithdrawn = entry.isWithdrawn || children.some(({ rest }) => WORDS.withdrawn.is(wordsIn(rest.text)));
  return { ...entry, isWithdrawn, children };
}

function share<Item>(items: Item[], holds: (item: Item) => boolean): number {
  return items.filter(holds).length / (items.length || 1);
}

function nameColumn(header: string[], body: Cell[][]): number {
  const hasWords = (column: number): boolean => share(body, (row) => /\p{L}{2}/u.test(row[column].phrase.text)) > 0.5;
  const columns = [...header.keys()].filter(hasWords);
  const worded = columns.filter((column) => !WORDS.pictureFields.is(header[column]));
  // A column that repeats itself sorts things, and does not name them.
  const isVaried = (column: number): boolean =>
    new Set(body.map((row) => row[column].phrase.text)).size > body.length * 0.75;
  const first = worded.slice(0, 2).find(isVaried) ?? worded.at(0) ?? columns.at(0) ?? 0;
  const named = columns.find((column) => WORDS.nameFields.starts(header[column]));
  const ofKind = columns.find((column) => WORDS.kindWords.is(header[column]));
  return named ?? (ofKind !== undefined && ofKind <= first + 1 ? ofKind : first);
}

function byRow(header: Cell[], body: Cell[][], column: number): Entry[] {
  const rows = body.map((row) =>
    rowEntry(
      row[column],
      row.flatMap((cell, at) => (at === column ? [] : cellEntries(header[at], cell))),
    ),
  );
  return [{ ...labelled(emptyEntry('table'), header[column].phrase), children: rows }];
}

export function tableEntries(written: Cell[][]): Entry[] {
  const width = written.at(0)?.length ?? 0;
  const rows = written
    .filter((row) => row.some(({ phrase }) => phrase.text.trim() !== '') || row === written[0])
    .map((row) => Array.from({ length: width }, (_, at): Cell => row.at(at) ?? { phrase: slice(row[0].phrase, 0, 0) }));
  // A table that came from a word processor may have an empty row in the place of its header.
  const [header, ...body] = rows.at(0)?.every(({ phrase }) => !phrase.text.trim()) ? rows.slice(1) : rows;
  if (width === 0 || !header) return [];
  const heads = header.map(labelWords);
  const isLabelled = ({ phrase }: Cell): boolean => /^[^:\n]{2,30}:\s*\S/.test(phrase.text);
  if (width === 1 || isLabelled(header[0])) return rows.flat().flatMap(linesOf);

  const isField = (words: string): boolean => isFieldName(words) || statNamedBy(words) !== undefined;
  if (heads.some((words) => WORDS.creditFields.is(words))) return [];
  const listsUpgrades = share(body, (row) => row[1].phrase.text.startsWith('+')) > 0.5;
  const hasStatsDown =
    (heads[0] === '' || WORDS.subjects.is(heads[0])) && body.some((row) => statNamedBy(labelWords(row[0])));
  const hasFieldsDown =
    (hasStatsDown && !listsUpgrades) ||
    (!listsUpgrades && share(body.length > 0 ? body : [header], (row) => isField(labelWords(row[0]))) >= 0.5);
  const hasNamesAcross = share(heads.slice(1), (words) => isField(words) || WORDS.aspects.in(words)) < 0.5;
  const isList = WORDS.kindWords.is(heads[0]) && !body.some((row) => statNamedBy(labelWords(row[0])) === 'life');
  if (hasFieldsDown && !isList && !(width > 2 && WORDS.kindWords.is(heads[0]) && !hasNamesAcross)) {
    if (width === 2 || !hasNamesAcross) {
      const fields = [header, ...body].map((row) => cellEntry(row[0], row[1]));
      const isNamed = WORDS.nameFields.is(heads[0]) && heads[1] !== '' && !isField(heads[1]);
      if (isNamed) return [{ ...rowEntry(header[1], fields.slice(1)), field: heads[0] }];
      // A header may hold nothing but the name.
      const [name, ...others] = header
        .filter((_, at) => heads[at] !== '')
        .map((cell) => rowEntry(cell, fields.slice(1)));
      const isTopic = [WORDS.subjects, WORDS.aspects].some((list) => list.in(heads.join(' ')));
      return name && others.length === 0 && !isTopic && !isField(name.words) ? [{ ...name, field: 'name' }] : fields;
    }
    const turned = header.map((_, column) => [header, ...body].map((row) => row[column]));
    return [{ ...emptyEntry('table'), children: byRow(turned[0], turned.slice(1), 0)[0].children }];
  }
  if (
    !heads.some(isField) &&
    share(heads, (words) => kindsNamedBy(words).length > 0 && !WORDS.kindWords.is(words)) > 0.6
  ) {
    const things = header.map((name, column) =>
      rowEntry(
        name,
        body.flatMap((row) => linesOf(row[column])),
      ),
    );
    return [{ ...emptyEntry('table'), children: things }];
  }
  const isUnnamed = statNamedBy(heads[0]) ?? (heads.some(statNamedBy) && WORDS.otherFields.is(heads[0]));
  if (body.length === 1 && isUnnamed) return header.map((cell, at) => cellEntry(cell, body[0][at]));
  return byRow(header, body, nameColumn(heads, body));
}
