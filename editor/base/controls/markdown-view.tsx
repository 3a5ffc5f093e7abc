/** Shows a parsed document. It is only text: its HTML never reaches the page, and no picture is fetched. */
import type { Nodes, Root, Table } from 'mdast';
import { createElement, Fragment, type ReactNode } from 'react';
import type { TextSpan } from '../../../engine/content/problem.ts';
import { piecesOf, spanOf, type TextPiece } from '../../../engine/design/markdown-offsets.ts';
import './markdown-view.css';

/** Marks must not overlap. One that crosses markup is rendered once for each part, and an empty one only in a cell. */
export interface Mark extends TextSpan {
  render: (children: ReactNode) => ReactNode;
}

interface MarkdownViewProps {
  text: string;
  tree: Root;
  marks?: readonly Mark[];
  /** Shows a node in its own way, or returns undefined. */
  replace?: (node: Nodes, children: ReactNode) => ReactNode;
  /** What comes after the words of a paragraph, a heading or a cell. */
  below?: (node: Nodes) => ReactNode;
}

const TAGS: Partial<Record<Nodes['type'], string>> = {
  paragraph: 'p',
  blockquote: 'blockquote',
  strong: 'strong',
  emphasis: 'em',
  delete: 'del',
  inlineCode: 'code',
  code: 'pre',
  footnoteDefinition: 'aside',
};
const HOLDS_WORDS = new Set(['paragraph', 'heading', 'tableCell']);
const SAFE_ADDRESS = /^(https?:\/\/|mailto:)/i;

/** The stretch of the source that is selected inside a view, without the spaces at its ends. */
export function selectedSpan(view: Element, text: string): TextSpan | undefined {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  const parts = [...view.querySelectorAll<HTMLElement>('[data-start]')].flatMap((piece) => {
    const words = piece.firstChild;
    if (!words || !range.intersectsNode(words)) return [];
    const [start, end] = [Number(piece.dataset.start), Number(piece.dataset.end)];
    const from = range.startContainer === words ? start + range.startOffset : start;
    const to = range.endContainer === words ? Math.min(end, start + range.endOffset) : end;
    const chosen = text.slice(from, to);
    return chosen.trim() ? [{ start: to - chosen.trimStart().length, end: from + chosen.trimEnd().length }] : [];
  });
  return parts.length > 0 ? { start: parts[0].start, end: parts[parts.length - 1].end } : undefined;
}

function cut(piece: TextPiece, from: number, to: number): ReactNode {
  const [start, end] = [Math.max(from, piece.start), Math.min(to, piece.end)];
  const value = piece.value.slice(start - piece.start, end === piece.end ? undefined : end - piece.start);
  return value && createElement('span', { 'data-start': start, 'data-end': end }, value);
}

function marked(piece: TextPiece, marks: readonly Mark[]): ReactNode {
  const parts: ReactNode[] = [];
  let at = piece.start;
  for (const mark of marks) {
    if (mark.start >= piece.end) break;
    if (mark.end <= at || mark.start === mark.end) continue;
    parts.push(cut(piece, at, Math.max(at, mark.start)), mark.render(cut(piece, Math.max(at, mark.start), mark.end)));
    at = mark.end;
  }
  return inOrder(at < piece.end || parts.length === 0 ? [...parts, cut(piece, at, piece.end)] : parts);
}

function inOrder(parts: readonly ReactNode[]): ReactNode {
  return parts.map((part, index) => <Fragment key={index}>{part}</Fragment>);
}

export function MarkdownView({ text, tree, marks = [], replace, below }: MarkdownViewProps): ReactNode {
  const sorted = marks.toSorted((a, b) => a.start - b.start);

  function inside(node: Nodes): ReactNode {
    if (node.type === 'table') return rowsOf(node);
    if ('children' in node) return inOrder([...node.children.map(show), HOLDS_WORDS.has(node.type) && below?.(node)]);
    if (node.type === 'html') {
      const words = node.value.replaceAll(/<!--[^]*?(-->|$)|<(script|style)\b[^]*?(<\/\2>|$)|<[^<>]*>/gi, ' ').trim();
      return /^<br\b/i.test(node.value) && !words ? <br /> : words;
    }
    return 'value' in node && inOrder(piecesOf(node, text).map((piece) => marked(piece, sorted)));
  }

  function rowsOf({ children, align }: Table): ReactNode {
    const [head, ...body] = children.map((row, index) => {
      const cells = row.children.map((cell, column) => {
        const { start, end } = spanOf(cell);
        const empty = cell.children.length === 0 && sorted.find((mark) => mark.start > start && mark.end <= end);
        const style = { textAlign: align?.[column] ?? undefined };
        return createElement(index === 0 ? 'th' : 'td', { style }, empty ? empty.render(null) : inside(cell));
      });
      return <tr key={index}>{inOrder(cells)}</tr>;
    });
    return inOrder([createElement('thead', null, head), createElement('tbody', null, body)]);
  }

  function show(node: Nodes): ReactNode {
    const children = inside(node);
    const replaced = replace?.(node, children);
    if (replaced !== undefined) return replaced;
    if (node.type === 'heading') return createElement(`h${node.depth}`, null, children);
    if (node.type === 'list') return node.ordered ? <ol start={node.start ?? 1}>{children}</ol> : <ul>{children}</ul>;
    if (node.type === 'listItem') return <li data-checked={node.checked ?? undefined}>{children}</li>;
    if (node.type === 'table') return <table>{children}</table>;
    if (node.type === 'thematicBreak') return <hr />;
    if (node.type === 'break') return <br />;
    if (node.type === 'footnoteReference') return <sup>{node.label}</sup>;
    if (node.type === 'image' || node.type === 'imageReference')
      return <span className="markdown-picture">{node.alt ? `Picture: ${node.alt}` : 'Picture'}</span>;
    if (node.type === 'link' && SAFE_ADDRESS.test(node.url))
      return createElement('a', { href: node.url, target: '_blank', rel: 'noreferrer noopener' }, children);
    const tag = TAGS[node.type];
    return tag ? createElement(tag, null, children) : children;
  }

  return <div className="markdown">{inside(tree)}</div>;
}
