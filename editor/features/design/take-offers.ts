/** Brings things that the document names into the game, and links them, as one step of undo. */
import { DESIGN_FILE } from '../../../engine/content/classify-file-paths.ts';
import { linkedGame } from '../../../engine/content/design-document/linked-numbers.ts';
import { listed } from '../../../engine/content/message-wording.ts';
import type { TextSpan } from '../../../engine/content/problem.ts';
import { linksTo, offersIn, type Offer } from '../../../engine/design/list-offers.ts';
import { addFindings } from '../../../engine/design/make-game/add-findings.ts';
import { proposeParts } from '../../../engine/design/make-game/propose-parts.ts';
import { parseMarkdown } from '../../../engine/design/parse-markdown.ts';
import type { FindingKind, Reading } from '../../../engine/design/read/finding.ts';
import { readDesign } from '../../../engine/design/read/read-design.ts';
import { findingAt } from '../../../engine/design/read/read-selection.ts';
import { writeLinks } from '../../../engine/design/write-links.ts';
import { toBase64 } from '../../../engine/game/base64.ts';
import { messageOf } from '../../../engine/game/error-message.ts';
import type { Content } from '../../../schemas/content.ts';
import { showSubject } from '../../base/navigation/page-address.ts';
import { subjectOf } from '../../base/store/definition-ids-and-names.ts';
import { filesOf } from '../../base/store/document-bytes.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { fetchLibrary } from '../gallery/fetch-library-or-game.ts';
import { documentText } from './document-edits.ts';

/** The document is read once the library has come, since it may have changed meanwhile. */
async function take(choose: (text: string, reading: Reading, content: Content) => Offer[]): Promise<void> {
  const library = await fetchLibrary();
  const { texts, game } = editor.store.getState();
  if (!game) return;
  const text = documentText();
  const tree = parseMarkdown(text);
  const reading = readDesign(text, tree);
  const offers = choose(text, reading, game.content);
  if (offers.length === 0) return;
  const wanted = offers.flatMap(({ finding, file }) => (file ? [] : [finding]));
  const choices = proposeParts(wanted, library.parts, game.settings.view);
  const added = choices.length > 0 ? addFindings(filesOf(texts), library.files, reading, choices) : undefined;
  const links = [
    ...offers.flatMap(({ finding, file }) => (file ? linksTo(file, finding, linkedGame(texts)) : [])),
    ...(added?.links ?? []),
  ];
  const changes = new Map<string, string>();
  for (const [path, data] of added?.changes ?? []) changes.set(path, typeof data === 'string' ? data : toBase64(data));
  const label = `${added ? 'Add' : 'Link'} ${offers.length === 1 ? offers[0].finding.name : `${offers.length} things`}`;
  const linked = writeLinks(text, links, tree);
  editor.edit(label, changes.set(DESIGN_FILE, linked.text));
  showSubject(subjectOf(links[0].file)!);
  const unlinked = linked.skipped.filter(({ path }) => !path).map(({ start, end }) => `“${text.slice(start, end)}”`);
  const notes = [
    ...(added
      ? [
          `Added ${listed(
            added.things.map(({ file }) => file),
            'and',
          )}. Nothing was placed in a room.`,
        ]
      : []),
    ...(unlinked.length > 0 ? [`Markdown can't hold a link at ${listed(unlinked, 'and')}.`] : []),
  ];
  if (notes.length > 0) editor.notify(notes.join('\n'));
}

function report(error: unknown): void {
  editor.notify(`Nothing was added. ${messageOf(error)}`);
}

export function takeOffers(names: readonly string[]): void {
  take((text, { findings }, content) =>
    offersIn(text, findings, content).filter(({ finding }) => names.includes(finding.name)),
  ).catch(report);
}

/** Makes a thing of words that the reader passed over. */
export function addSelection(selectedIn: string, span: TextSpan, kind: FindingKind): void {
  take((text) => (text === selectedIn ? [{ finding: findingAt(text, parseMarkdown(text), span, kind) }] : [])).catch(
    report,
  );
}
