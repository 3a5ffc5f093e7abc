import { LIMITS } from '../../../schemas/kinds.ts';
import { isAsepriteExport, spriteOfAseprite } from '../aseprite-to-sprite.ts';
import { decodeText, encodingProblem } from '../text-encoding.ts';
import { isObject, own, type JsonObject } from '../json-paths.ts';
import type { FileKind } from '../classify-file-paths.ts';
import { fileProblem, problemAt, type Problem } from '../problem.ts';
import { entriesAlong, jsonEntryOf, parseText, type JsonNode } from '../json-text/parse-json-tree.ts';
import { FORMAT_VERSION } from '../upgrade-format.ts';

/** One JSON file, decoded and parsed. */
export interface Source {
  file: string;
  kind: FileKind;
  id: string;
  data: Uint8Array | string;
  text: string;
  /** Absent when the file cannot be read as a JSON object. */
  written?: { root: JsonNode; value: JsonObject };
  problems: Problem[];
}

export function readSource(file: string, kind: FileKind, id: string, data: Uint8Array | string): Source {
  const unread = (problems: Problem[]): Source => ({ file, kind, id, data, text: '', problems });
  const oversize = sizeProblem(file, data);
  if (oversize) return unread([oversize]);

  const text = typeof data === 'string' ? data.replace(/^\uFEFF/, '') : decodeText(data);
  const undecodable = typeof data !== 'string' && encodingProblem(file, data, text);
  if (undecodable) return unread([undecodable]);

  const { tree, problems: syntaxErrors } = parseText(text);
  const problems = syntaxErrors.map((syntaxError) => problemAt(file, text, syntaxError, syntaxError.message));
  if (!tree) return unread(problems);
  const { root } = tree;
  if (!isObject(root.value)) {
    return unread([problemAt(file, text, root, 'a file holds one object: it starts with { and ends with }.')]);
  }
  if (kind === 'sprites' && isAsepriteExport(root.value)) {
    const frames = jsonEntryOf(root, 'frames')?.node.entries ?? [];
    const read = spriteOfAseprite(
      root.value,
      frames.map(({ key, node }) => [key, node.value]),
    );
    if ('sprite' in read) return { file, kind, id, data, text, written: { root, value: read.sprite }, problems };
    const { start } = entriesAlong(root, read.problem.path).at(-1) ?? root;
    return unread([problemAt(file, text, { start, end: start + 1 }, read.problem.message)]);
  }
  return { file, kind, id, data, text, written: { root, value: root.value }, problems };
}

export function sizeProblem(file: string, data: Uint8Array | string): Problem | undefined {
  // A character takes at most three bytes, so only a very long text needs measuring.
  const measured =
    typeof data === 'string' && data.length * 3 > LIMITS.fileBytes ? new TextEncoder().encode(data) : data;
  if (measured.length <= LIMITS.fileBytes) return undefined;
  return fileProblem(
    file,
    `this file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB for a content file.`,
  );
}

/** A newer game may use fields that this release has never heard of, so nothing else about it is worth saying. */
export function newerFormatProblem({ file, text, written }: Source): Problem | undefined {
  const format = own(written?.value, 'format');
  const entry = written && jsonEntryOf(written.root, 'format');
  if (!entry || !Number.isInteger(format) || Number(format) <= FORMAT_VERSION) return undefined;
  const message = `this game is in format ${Number(format)}, which is newer than format ${FORMAT_VERSION} that this Roomwright reads. Update Roomwright to open it.`;
  return { ...problemAt(file, text, entry.node, message), pointer: '/format' };
}
