/** Where the boxes, arrows and labels of a graph of states go, in pixels. */
import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { StateGraph } from './states-to-graph.ts';

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Its lists are in the order of the graph's. */
export interface GraphLayout {
  width: number;
  height: number;
  boxes: Rectangle[];
  /** Where the arrows that hold in every state start. */
  anyState?: Rectangle;
  arrows: { curve: string; label: Rectangle }[];
}

/** Text is sized by its length, and the style sheet clips what turns out longer. */
const LETTER_WIDTH = 6.2;
const LINE_HEIGHT = 15;
const ANY_STATE = 'any state';

function widthOf(lines: string[], padding: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, ...lines.map((line) => Math.ceil(line.length * LETTER_WIDTH) + padding)));
}

function rectangleOf({ x = 0, y = 0, width = 0, height = 0 }: NodeLabel | EdgeLabel): Rectangle {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

/** An SVG path that rounds off each bend. */
function curveOf(points: Point[]): string {
  const rest = points.slice(1, -1).map(({ x, y }, at) => {
    const next = points[at + 2];
    const end = at + 3 === points.length ? next : { x: (x + next.x) / 2, y: (y + next.y) / 2 };
    return `Q${x} ${y} ${end.x} ${end.y}`;
  });
  return `M${points[0].x} ${points[0].y}${rest.join('')}`;
}

/** From the right side of a box, through a label, and back. */
function loopOf(box: Rectangle, label: Rectangle): Point[] {
  const [side, middle, far] = [box.left + box.width, box.top + box.height / 2, label.left + label.width / 2];
  return [
    { x: side, y: middle - 17 },
    { x: far, y: middle - 24 },
    { x: far, y: middle + 24 },
    { x: side, y: middle + 17 },
  ];
}

export function layOut({ boxes, arrows }: StateGraph): GraphLayout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 28, edgesep: 16, ranksep: 56, marginx: 20, marginy: 24 });
  // The library keeps its nodes in plain objects, so a state's own name is no safe key.
  const ids = new Map<string | null, string>(boxes.map(({ name }, at) => [name, `state ${at}`]));
  const idOf = (name: string | null): string => ids.get(name) ?? ANY_STATE;
  for (const [at, { name, summary }] of boxes.entries()) {
    // A name is bold and may have marks beside it, and the first has the word "start" too.
    const width = Math.max(widthOf([name], at === 0 ? 100 : 64, 120, 220), widthOf([summary], 24, 120, 190));
    graph.setNode(idOf(name), { width, height: 46 });
  }
  if (arrows.some(({ from }) => from === null)) graph.setNode(ANY_STATE, { width: 84, height: 26 });
  const edges = arrows.map(({ from, to, lines }, at) => {
    const edge = { v: idOf(from), w: idOf(to), name: `arrow ${at}` };
    const size = { width: widthOf(lines, 16, 40, 180), height: lines.length * LINE_HEIGHT + 6 };
    graph.setEdge(edge, { ...size, labelpos: 'c' });
    return edge;
  });
  layout(graph, { useDynamic: false });
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: boxes.map(({ name }) => rectangleOf(graph.node(idOf(name)))),
    anyState: graph.hasNode(ANY_STATE) ? rectangleOf(graph.node(ANY_STATE)) : undefined,
    arrows: edges.map((edge) => {
      const label = rectangleOf(graph.edge(edge));
      const points = edge.v === edge.w ? loopOf(rectangleOf(graph.node(edge.v)), label) : graph.edge(edge).points;
      return { curve: curveOf(points ?? []), label };
    }),
  };
}
