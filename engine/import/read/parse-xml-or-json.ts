import { decodeXML } from 'entities/decode';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { LIMITS } from '../../../schemas/kinds.ts';
import { positionOf } from '../../content/problem.ts';
import { parseText } from '../../content/json-text/parse-json-tree.ts';
import { decodeSourceFile } from './decode-file-text.ts';
import { IMPORT_LIMITS, ImportRefusal, pastLimit } from '../limits-and-refusal.ts';

export interface XmlElement {
  tag: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  /** For `<data>`, all that is inside it, unparsed. */
  text: string;
}

export type ParsedFile = { xml: XmlElement } | { json: unknown; text: string };

/** A longer text that JSON.parse refuses is not searched for the cause, which takes far more memory. */
const LONGEST_EXPLAINED = 4_000_000;

/** A chunk's two tags and four attributes. */
const CHUNK_PARTS = 6;

/** Turns the parser's ordered form, `{ tag: [children], ':@': attributes }`, into elements. */
function elementsOf(nodes: Record<string, unknown>[], parent: XmlElement): void {
  for (const { ':@': written = {}, ...node } of nodes) {
    const [[tag, inside]] = Object.entries(node);
    if (tag === '#text') {
      parent.text += parent.tag === 'data' ? String(inside) : decodeXML(String(inside));
      continue;
    }
    const attributes = Object.entries(written as Record<string, string>).map(([key, value]) => [
      key.slice(1),
      decodeXML(value),
    ]);
    const element: XmlElement = { tag, attributes: Object.fromEntries(attributes), children: [], text: '' };
    parent.children.push(element);
    elementsOf(inside as Record<string, unknown>[], element);
  }
}

/** Refuses a text that would take too much memory once parsed. Tiles are left unparsed, so they don't count. */
function measureXml(file: string, text: string): void {
  let [length, parts] = [text.length, 0];
  let hasData = true;
  const marks = /<data[\s>]|[<=,]/g;
  for (let mark = marks.exec(text); mark && parts <= IMPORT_LIMITS.markupParts; mark = marks.exec(text)) {
    parts++;
    if (mark[0].length === 1 || !hasData) continue;
    const [opened, closed] = [text.indexOf('>', mark.index), text.indexOf('</data>', mark.index)];
    hasData = closed > opened && text[opened - 1] !== '/';
    if (!hasData) continue;
    length -= closed - opened;
    parts += (text.slice(opened, closed).split('<chunk', IMPORT_LIMITS.markupParts).length - 1) * CHUNK_PARTS;
    marks.lastIndex = closed;
  }
  const what = 'apart from its tiles, this file is';
  if (parts > IMPORT_LIMITS.markupParts)
    throw pastLimit(file, what, IMPORT_LIMITS.markupParts, 'tags, attributes and points');
  if (length > IMPORT_LIMITS.markupBytes) throw pastLimit(file, what, IMPORT_LIMITS.markupBytes / 2 ** 20, 'MB of XML');
}

function parseXml(file: string, text: string): XmlElement {
  const entity = text.indexOf('<!ENTITY');
  if (entity >= 0)
    throw new ImportRefusal(
      file,
      'XML entities are not allowed, since they can expand without end or read other files.',
      ...positionOf(text, entity),
    );
  measureXml(file, text);
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { msg, line, col } = verdict.err;
    const cause = msg.startsWith("Invalid '[") ? 'It ends too early.' : msg.slice(0, 200);
    throw new ImportRefusal(file, `this is not well-formed XML. ${cause}`, line, col || 1);
  }
  const top: XmlElement = { tag: '', attributes: {}, children: [], text: '' };
  try {
    const parser = new XMLParser({
      preserveOrder: true,
      ignoreAttributes: false,
      ignoreDeclaration: true,
      ignorePiTags: true,
      attributeNamePrefix: '@',
      parseTagValue: false,
      trimValues: false,
      processEntities: false,
      stopNodes: ['..data'],
      maxNestedTags: LIMITS.nesting,
    });
    elementsOf(parser.parse(text) as Record<string, unknown>[], top);
  } catch (error) {
    const cause = error instanceof Error ? error.message.slice(0, 200) : '';
    if (/nested/i.test(cause)) throw pastLimit(file, 'this is nested', LIMITS.nesting, 'levels');
    throw new ImportRefusal(file, `this XML can't be read. ${cause}`);
  }
  if (top.children.length === 0) throw new ImportRefusal(file, 'this XML has no element in it.');
  return top.children[0];
}

/** Refuses a text that would take too much memory or stack once parsed. */
function measureJson(file: string, text: string): void {
  let [depth, values, items, inString] = [0, 0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (inString) {
      if (character === '\\') index++;
      else inString = character !== '"' && character !== '\n';
    } else if (character === '"') inString = true;
    else if (character === ',' && ++items > IMPORT_LIMITS.jsonItems)
      throw pastLimit(file, 'this is', IMPORT_LIMITS.jsonItems, 'values');
    else if (character === '}' || character === ']') depth--;
    else if (character === '{' || character === '[') {
      if (++depth > LIMITS.nesting) throw pastLimit(file, 'this is nested', LIMITS.nesting, 'levels');
      if (++values > IMPORT_LIMITS.jsonValues)
        throw pastLimit(file, 'this is', IMPORT_LIMITS.jsonValues, 'objects and lists');
    }
  }
}

function parseJson(file: string, text: string): unknown {
  measureJson(file, text);
  try {
    return JSON.parse(text);
  } catch {
    if (text.length > LONGEST_EXPLAINED)
      throw new ImportRefusal(file, 'this is not valid JSON. It may have been cut short.');
    const { tree, problems } = parseText(text);
    if (tree && problems.length === 0) return tree.root.value;
    throw new ImportRefusal(
      file,
      problems.at(0)?.message ?? 'this is not valid JSON.',
      ...positionOf(text, problems.at(0)?.start ?? 0),
    );
  }
}

/** Reads XML or JSON, whichever the bytes hold: extensions such as .xml and .json don't tell the format. */
export function parseFile(file: string, bytes: Uint8Array): ParsedFile {
  const text = decodeSourceFile(file, bytes);
  const first = /\S/.exec(text)?.[0];
  if (first === undefined) throw new ImportRefusal(file, 'this file is empty.');
  const conflict = text.indexOf('\n<<<<<<< ');
  if (conflict >= 0)
    throw new ImportRefusal(
      file,
      "this is one of git's conflict markers. Finish the merge first.",
      ...positionOf(text, conflict + 1),
    );
  if (first === '<') return { xml: parseXml(file, text.trimStart()) };
  if ('{[/'.includes(first)) return { json: parseJson(file, text), text };
  if (text.startsWith('version https://git-lfs'))
    throw new ImportRefusal(file, 'this is a Git LFS pointer, not the file itself. Run "git lfs pull".');
  throw new ImportRefusal(
    file,
    "this is neither XML nor JSON, so it is not a Tiled map, an LDtk project or Aseprite's JSON.",
  );
}
