/** What selected words can be linked to, and linking them. */
import { kindAt } from '../../../engine/content/classify-file-paths.ts';
import { linksIn } from '../../../engine/content/design-document/link-format.ts';
import { writtenNumberOf } from '../../../engine/content/design-document/written-number.ts';
import type { Blank } from '../../../engine/content/list-blanks-and-drafts.ts';
import { NOUNS } from '../../../engine/content/message-wording.ts';
import type { TextSpan } from '../../../engine/content/problem.ts';
import { writeLinks } from '../../../engine/design/write-links.ts';
import { fieldTitle } from '../../base/controls/field-path-to-words.ts';
import { KIND_TITLES, nameOf, subjectOf } from '../../base/store/definition-ids-and-names.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { searchable } from '../../base/store/normalise-for-search.ts';
import { numbersOf } from '../blanks/draft-edits.ts';
import type { PickerOption } from '../forms/picker-choices.ts';
import { setDocument } from './document-edits.ts';

/** Their files describe a test or a picture, not the design. */
const WITHOUT_DESIGN = /^(playtests|targets|sprites|sounds|music|tilesets)\//;

/** The likeliest first: for a number, those of the thing that the text named last, and for words, a thing so called. */
export function linkChoices(text: string, span: TextSpan): PickerOption[] {
  const { texts, game } = editor.store.getState();
  const words = text.slice(span.start, span.end);
  const kinds = Object.keys(KIND_TITLES);
  const files = [...texts.keys()]
    .filter((file) => kindAt(file) && !WITHOUT_DESIGN.test(file))
    .sort((a, b) => kinds.indexOf(kindAt(a)!) - kinds.indexOf(kindAt(b)!) || a.localeCompare(b));
  const named = linksIn(text).findLast(({ start }) => start < span.start)?.file;
  const isNumber = writtenNumberOf(words).is !== 'words';
  const ranked = files.flatMap((file) => {
    const subject = subjectOf(file)!;
    const name = nameOf(game, subject);
    const isCalledSo = [name, subject.id].map(searchable).includes(searchable(words));
    const thing = {
      value: file,
      title: name,
      help: subject.kind === 'game' ? 'game' : NOUNS[subject.kind],
      names: [subject.id],
      subject,
    };
    const numbers = numbersOf(file, texts.get(file)).map(({ pointer, used, field }) => ({
      value: `${file}#${pointer}`,
      title: `${name} ${fieldTitle(pointer)}`,
      help: `${used} ${field.unit ?? ''}`.trim(),
      names: [`${subject.id} ${fieldTitle(pointer)}`],
      subject,
    }));
    return [
      { rank: isCalledSo ? 0 : isNumber ? 4 : 2, option: thing },
      ...numbers.map((option) => ({ rank: file === named ? 1 : 3, option })),
    ];
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ option }) => option);
}

/** From the unit that follows the number: seconds for a field in milliseconds, or a percentage for a share. */
function scaleOf(onwards: string, { field }: Blank): number {
  const [, unit = ''] = /^[^\p{L}%]{0,20}(%|\p{L}+)/u.exec(onwards) ?? [];
  if (field.unit === 'ms' && /^(s|se[cg]s?|seconds?|segundos?)$/i.test(unit)) return 1000;
  return unit === '%' && field.max === 1 ? 0.01 : 1;
}

/** `choice` is the value of one of `linkChoices`. */
export function linkSelection(text: string, span: TextSpan, choice: string): void {
  const [file] = choice.split('#');
  const numbers = numbersOf(file, editor.store.getState().texts.get(file));
  const number = numbers.find(({ pointer }) => `${file}#${pointer}` === choice);
  const field = number && { path: number.path, scale: scaleOf(text.slice(span.start), number) };
  const linked = writeLinks(text, [{ ...span, file, ...field }]);
  if (linked.skipped.length === 0) setDocument('Link to the game', linked.text);
  else editor.notify("Those words can't be a link. Select words on one line, outside code and other links.");
}
