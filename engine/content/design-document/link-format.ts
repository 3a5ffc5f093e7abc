/**
 * A design document's links to its game: `[Slime](enemies/slime.json)` for a thing, and
 * `[1,5](enemies/slime.json#/attacks/slam/delayMs;scale=1000;comma)` for a number.
 *
 * They are found here without the Markdown parser, which is too slow to run on every edit and can't start in a worker.
 */
import { kindAt } from '../classify-file-paths.ts';
import { pathOfPointer, pointerOf, type Path } from '../json-paths.ts';
import type { Splice } from '../json-text/minimal-json-edits.ts';
import type { TextSpan } from '../problem.ts';

export interface LinkTarget {
  /** A definition's file, or game.json. */
  file: string;
  /** The field of a number. A link to a thing has none. */
  path?: Path;
  /** The game's number is the document's times this: 1000 where the document counts seconds. */
  scale?: number;
  /** Whether the number is written with a decimal comma. */
  comma?: boolean;
}

/** The span is the whole link, from `[` to `)`. */
export interface DesignLink extends LinkTarget, TextSpan {
  /** What stands between the square brackets. */
  label: TextSpan & { text: string };
  address: TextSpan;
}

const FENCED_CODE = String.raw`^[ \t>]*(?:[-*+] +|\d+[.)] +)?(?<fence>\`{3,}(?=[^\`\r\n]*$)|~{3,})[^]*?(?:^[ \t>]*\k<fence>[\`~]*[ \t]*$|(?![^]))`;
const COMMENT = String.raw`^ {0,3}<!--[^]*?(?:-->|(?![^]))|<!--(?:(?!<!--).){0,2000}?-->`;
const INLINE_CODE = String.raw`(?<ticks>\`+)(?!\`)(?:.{0,2000}?(?<!\`)\k<ticks>(?!\`))?`;
const LINK = String.raw`(?<image>!?)\[(?<label>(?:[^\[\]\\]|\\.){0,500})\]\((?<address>[^\s()]{1,1000})(?: +"[^"\r\n]{0,500}")?\)`;
/** All but the last are matched only so that a link inside them is passed over. */
const TOKENS = new RegExp([FENCED_CODE, COMMENT, String.raw`\\.`, INLINE_CODE, LINK].join('|'), 'gm');

/** Every edit asks several times for the links of one text. */
let latest: { text: string; links: readonly DesignLink[] } | undefined;

/** The links to a game's files, in order. Any other link is left out. */
export function linksIn(text: string): readonly DesignLink[] {
  if (latest?.text !== text) latest = { text, links: findLinks(text) };
  return latest.links;
}

function findLinks(text: string): DesignLink[] {
  const links: DesignLink[] = [];
  for (const { 0: whole, index: start, groups = {} } of text.matchAll(TOKENS)) {
    const target = groups.address && !groups.image && targetOf(groups.address);
    if (!target) continue;
    const label = { start: start + 1, end: start + 1 + groups.label.length, text: groups.label };
    const address = { start: label.end + 2, end: label.end + 2 + groups.address.length };
    links.push({ ...target, start, end: start + whole.length, label, address });
  }
  return links;
}

function unescaped(part: string): string {
  try {
    return decodeURIComponent(part).normalize('NFC');
  } catch {
    return part;
  }
}

function targetOf(address: string): LinkTarget | undefined {
  const [written, fragment = ''] = address.split('#');
  const file = unescaped(written).replace(/^\.\//, '');
  if (!kindAt(file)) return undefined;
  if (!fragment.startsWith('/')) return { file };
  const [pointer, ...options] = fragment.split(';');
  const scale = options.find((option) => option.startsWith('scale='))?.slice('scale='.length);
  return {
    file,
    path: pathOfPointer(unescaped(pointer)),
    ...(scale !== undefined && { scale: Number(scale) }),
    ...(options.includes('comma') && { comma: true }),
  };
}

/** Letters stay as they are, so that an accent can be read. Nothing is left that means something in Markdown. */
function escaped(part: string): string {
  return part.replaceAll(/[^\p{L}\p{M}\p{N}/._~-]/gu, (character) =>
    Array.from(new TextEncoder().encode(character), (byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''),
  );
}

export function addressOf({ file, path, scale = 1, comma }: LinkTarget): string {
  if (!path) return escaped(file);
  const options = [...(scale === 1 ? [] : [`scale=${Number(scale.toPrecision(6))}`]), ...(comma ? ['comma'] : [])];
  return [`${escaped(file)}#${escaped(pointerOf(path))}`, ...options].join(';');
}

/** Takes a link away, and leaves its words. */
export function unlinking({ start, end, label }: DesignLink): Splice {
  return { start, end, text: label.text };
}
