/** Where a design document and its game differ, as `validate` and `design` report it. */
import { DESIGN_FILE, GAME_FILE, kindAt } from '../classify-file-paths.ts';
import { pointerOf } from '../json-paths.ts';
import { applySplices } from '../json-text/minimal-json-edits.ts';
import type { Blank } from '../list-blanks-and-drafts.ts';
import { problemAt, type Problem } from '../problem.ts';
import { decodeText, encodingProblem } from '../text-encoding.ts';
import { linksIn, unlinking, type DesignLink } from './link-format.ts';
import { agrees, linkedGame, type GameData } from './linked-numbers.ts';
import { numeralFor, rewriting, writtenNumberOf } from './written-number.ts';

export interface Difference {
  link: DesignLink;
  /** The game's number. There is none if the link leads nowhere. */
  number?: Blank;
  message: string;
}

const MOST_PROBLEMS = 200;

/** A design.md that links no number may be any notes, whose plain links are nobody's business but their writer's. */
function linksNumbers(links: readonly DesignLink[]): boolean {
  return links.some(({ path }) => path);
}

export function differencesIn(text: string, files: GameData): Difference[] {
  const [links, game] = [linksIn(text), linkedGame(files)];
  if (!linksNumbers(links)) return [];
  return links.flatMap((link): Difference[] => {
    const found = game.follow(link);
    if (found.is === 'nowhere') return [{ link, message: `this link leads nowhere: ${found.why}.` }];
    if (found.is !== 'number' || agrees(link, found.number)) return [];
    const { number } = found;
    const { is, text: written } = writtenNumberOf(link.label.text);
    const says = is === 'open' ? 'leaves this number open' : `says ${written}`;
    const scaled =
      (link.scale ?? 1) === 1 || number.value === null ? '' : `, which is ${numeralFor(link, number.value)} here`;
    const has = `${number.file} has ${number.value ?? '"__"'} at ${pointerOf(number.path)}${scaled}`;
    return [{ link, number, message: `the document ${says}, but ${has}.` }];
  });
}

/** The document with the game's numbers in it, and without the links that lead nowhere. */
export function withGameValues(text: string, differences: readonly Difference[]): string {
  return applySplices(
    text,
    differences.flatMap(({ link, number }) => (number ? rewriting(link, number.value) : [unlinking(link)])),
  );
}

/** The text of a design document, and why it can't be trusted if it is not valid in its encoding. */
export function readDesign(data: Uint8Array | string): { text: string; problem?: Problem } {
  if (typeof data === 'string') return { text: data };
  const text = decodeText(data);
  return { text, problem: encodingProblem(DESIGN_FILE, data, text) };
}

export interface DesignCheck {
  /** All are warnings, since the game plays without its document. */
  problems: Problem[];
  /** The kinds of file whose numbers are linked. */
  kinds: ReadonlySet<string | null>;
}

/** Gives `last` again if no file in `changed` can matter. Adding or deleting a file must count as changing game.json. */
export function checkDesign(files: GameData, changed: readonly string[], last?: DesignCheck): DesignCheck {
  const matters = (file: string): boolean =>
    file === DESIGN_FILE || file === GAME_FILE || !!last?.kinds.has(kindAt(file));
  if (last && !changed.some(matters)) return last;
  const { text, problem } = readDesign(files.get(DESIGN_FILE) ?? '');
  const kinds = new Set(linksIn(text).flatMap(({ file, path }) => (path ? [kindAt(file)] : [])));
  if (kinds.size === 0) return { problems: [], kinds };
  return { problems: problem ? [{ ...problem, severity: 'warning' }] : problemsIn(text, files), kinds };
}

function problemsIn(text: string, files: GameData): Problem[] {
  return differencesIn(text, files)
    .slice(0, MOST_PROBLEMS)
    .map(({ link, number, message }) => {
      const advice = number
        ? 'Change either, or run "roomwright design --write" to take the game\'s.'
        : 'Correct it, or run "roomwright design --write" to keep only its words.';
      return { ...problemAt(DESIGN_FILE, text, link, `${message} ${advice}`), severity: 'warning' };
    });
}
