import type { Root } from 'mdast';
import { DESIGN_FILE } from '../../content/classify-file-paths.ts';
import { differencesIn } from '../../content/design-document/compare-with-game.ts';
import { unlinking } from '../../content/design-document/link-format.ts';
import { applySplices } from '../../content/json-text/minimal-json-edits.ts';
import { encodeText } from '../../content/text-encoding.ts';
import { writeLinks } from '../write-links.ts';
import type { MadeGame } from './game-from-design.ts';

/** A game's files with its document, linked to what was made from it. Links to some other game keep only their words. */
export function withDocument({ files, links }: MadeGame, text: string, tree: Root): Map<string, Uint8Array> {
  const linked = writeLinks(text, links, tree).text;
  const astray = differencesIn(linked, files).map(({ link }) => unlinking(link));
  return new Map([...files, [DESIGN_FILE, encodeText(applySplices(linked, astray), 'utf-8')]]);
}
