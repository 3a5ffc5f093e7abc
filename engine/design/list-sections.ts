/** A design document's sections, and what the designer has ticked in them. A tick is a comment, which GitHub hides. */
import type { ListItem, Nodes, Root } from 'mdast';
import type { Splice } from '../content/json-text/minimal-json-edits.ts';
import type { TextSpan } from '../content/problem.ts';
import { nodesIn, spanOf, wordsOf } from './markdown-offsets.ts';

/** An item of a task list. `mark` is the character between its square brackets. */
export interface Task {
  title: string;
  isDone: boolean;
  mark: TextSpan;
}

/** The span runs from the title up to the next title of any depth. */
export interface Section extends TextSpan {
  title: string;
  /** How many sections it lies in. */
  depth: number;
  /** Whether the designer has said that it is built, or that it is not. */
  ticked?: boolean;
  /** Where that is written, or would be. */
  tick: TextSpan;
  tasks: Task[];
  subsections: Section[];
}

const TICK = / ?<!-- (not )?built -->/;
const LONGEST_PLAIN_TITLE = 60;

interface Title {
  node: Nodes;
  level: number;
  line: TextSpan;
}

function firstLineOf(node: Nodes, text: string): TextSpan {
  const inside: Nodes[] = 'children' in node && node.children.length > 0 ? node.children : [node];
  const [{ start }, { end }] = [spanOf(inside[0]), spanOf(inside[inside.length - 1])];
  const [line] = text.slice(start, end).split(/\\?[\r\n]/);
  return { start, end: start + line.trimEnd().length };
}

function titleOf(node: Nodes): string {
  return wordsOf(node)
    .split(/[\r\n]/)[0]
    .trim();
}

/** Headings. Plain text has none, so there a short line that starts a paragraph and is no sentence stands for one. */
function titlesIn(tree: Root, text: string): Title[] {
  const headings = [...nodesIn(tree)].filter((node) => node.type === 'heading').filter(titleOf);
  const paragraphs = tree.children.filter((node) => node.type === 'paragraph' && titleOf(node));
  const plain = paragraphs.filter(
    (node, index) => index === 0 || (titleOf(node).length <= LONGEST_PLAIN_TITLE && !/[.,;!?]$/.test(titleOf(node))),
  );
  const titles = (headings.length > 0 ? headings : plain).map((node) => ({
    node,
    level: node.type === 'heading' ? node.depth : 1,
    line: firstLineOf(node, text),
  }));
  // A first heading that stands above all the others is the document's own title.
  const [first, ...rest] = titles;
  return rest.length > 0 && rest.every(({ level }) => level > first.level) ? rest : titles;
}

export function taskOf(item: ListItem, text: string): Task | undefined {
  if (typeof item.checked !== 'boolean') return undefined;
  const start = text.indexOf('[', spanOf(item).start) + 1;
  return { title: titleOf(item.children[0] ?? item), isDone: item.checked, mark: { start, end: start + 1 } };
}

/** Every section, in order. Each also lists those directly inside it. */
export function sectionsOf(tree: Root, text: string): Section[] {
  const titles = titlesIn(tree, text);
  const tasks = [...nodesIn(tree)].flatMap((node) => (node.type === 'listItem' && taskOf(node, text)) || []);
  let around: { section: Section; level: number }[] = [];
  return titles.map(({ node, level, line }, index) => {
    const [start, end] = [
      spanOf(node).start,
      index + 1 < titles.length ? spanOf(titles[index + 1].node).start : text.length,
    ];
    const written = TICK.exec(text.slice(line.start, line.end));
    const at = written ? line.start + written.index : line.end;
    around = around.filter((outer) => outer.level < level);
    const section: Section = {
      start,
      end,
      title: titleOf(node),
      depth: around.length,
      ticked: written ? !written[1] : undefined,
      tick: { start: at, end: at + (written?.[0].length ?? 0) },
      tasks: tasks.filter(({ mark }) => start <= mark.start && mark.start < end),
      subsections: [],
    };
    around.at(-1)?.section.subsections.push(section);
    around.push({ section, level });
    return section;
  });
}

/** What the game has of a section's own text. */
export type Counts = (section: Section) => { inGame: number; missing: number };

/** Whether the game has something of a section, and lacks nothing of it or of those inside it. */
function seemsBuilt(section: Section, counts: Counts): boolean {
  const { inGame, missing } = counts(section);
  const { tasks, subsections } = section;
  return (
    inGame + tasks.length + subsections.length > 0 &&
    missing === 0 &&
    tasks.every(({ isDone }) => isDone) &&
    subsections.every((inner) => isBuilt(inner, counts))
  );
}

export function isBuilt(section: Section, counts: Counts): boolean {
  return section.ticked ?? seemsBuilt(section, counts);
}

/** A tick is written only where it overrules what the game shows, so a section can go back to following the game. */
export function ticking(section: Section, built: boolean, counts: Counts): Splice {
  const comment = ` <!-- ${built ? '' : 'not '}built -->`;
  return { ...section.tick, text: built === seemsBuilt(section, counts) ? '' : comment };
}
