/** The open design document, parsed, with what each of its links leads to. */
import type { Root } from 'mdast';
import { createContext, useContext, useMemo } from 'react';
import { linksIn, type DesignLink } from '../../../engine/content/design-document/link-format.ts';
import { linkedGame, type Destination } from '../../../engine/content/design-document/linked-numbers.ts';
import { writtenNumberOf } from '../../../engine/content/design-document/written-number.ts';
import { applySplices } from '../../../engine/content/json-text/minimal-json-edits.ts';
import type { TextSpan } from '../../../engine/content/problem.ts';
import type { Offer } from '../../../engine/design/list-offers.ts';
import { sectionsOf, type Section } from '../../../engine/design/list-sections.ts';
import { parseMarkdown } from '../../../engine/design/parse-markdown.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { useOffers } from './use-offers.ts';

/** The document with 0 for every linked number, so that dragging a slider doesn't parse it again. */
export interface Outline {
  text: string;
  tree: Root;
  links: readonly DesignLink[];
  sections: Section[];
}

export interface FollowedLink {
  link: DesignLink;
  to: Destination;
}

export interface ParsedDocument {
  text: string;
  outline: Outline;
  /** In the order of the outline's links. */
  links: FollowedLink[];
  /** Their spans are in the outline. */
  offers: Offer[];
}

function outlineText(text: string, links: readonly DesignLink[]): string {
  const zeros = links.flatMap(({ path, label }) => {
    const { is, before, after } = writtenNumberOf(label.text);
    return path && is !== 'words' ? [{ ...label, text: `${before}0${after}` }] : [];
  });
  return applySplices(text, zeros);
}

export function useParsedDocument(text: string): ParsedDocument {
  const texts = useEditor((state) => state.texts);
  const written = useMemo(() => linksIn(text), [text]);
  const plain = useMemo(() => outlineText(text, written), [text, written]);
  const outline = useMemo(() => {
    const tree = parseMarkdown(plain);
    return { text: plain, tree, links: linksIn(plain), sections: sectionsOf(tree, plain) };
  }, [plain]);
  const offers = useOffers(outline.text, outline.tree);
  return useMemo(() => {
    const game = linkedGame(texts);
    return { text, outline, offers, links: written.map((link) => ({ link, to: game.follow(link) })) };
  }, [text, texts, outline, offers, written]);
}

/** Where a stretch of the outline is in the document itself. */
export function inDocument<Span extends TextSpan>({ outline, links }: ParsedDocument, span: Span): Span {
  const moved = (offset: number): number => {
    const last = outline.links.findLastIndex(({ end }) => end <= offset);
    return last < 0 ? offset : offset + links[last].link.end - outline.links[last].end;
  };
  return { ...span, start: moved(span.start), end: moved(span.end) };
}

/** The places, among the document's links, of those in a stretch of the outline. */
export function linksWithin({ links }: Outline, { start, end }: TextSpan): number[] {
  return [...links.keys()].filter((index) => start <= links[index].start && links[index].end <= end);
}

export const DocumentContext = createContext<ParsedDocument | null>(null);

export function useDocument(): ParsedDocument {
  return useContext(DocumentContext)!;
}
