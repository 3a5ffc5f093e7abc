import { clamp, distance, type Point } from '../../sim/index.ts';
import { make, pixels } from '../make-elements.ts';
import { button, type Screen } from '../screens/menu-stack.ts';
import type { ScreenHost } from '../screens/screen-host-type.ts';
import { exploredMap, type ExploredMap, type MapMark } from './explored-map.ts';
import { markPicture, roomPicture } from './map-pictures.ts';

/** In cells: the space round the rooms, the least and the most that the view is wide as it opens, and the least at all. */
const [MARGIN, NARROWEST_AT_FIRST, WIDEST_AT_FIRST, NARROWEST] = [5, 90, 320, 40];
/** About how many times as wide as it is high the view is. */
const SHAPE = 2.4;

function withNumbers<Placed extends HTMLElement>(element: Placed, numbers: Record<string, number>): Placed {
  for (const [name, value] of Object.entries(numbers)) element.style.setProperty(`--rw-${name}`, String(value));
  return element;
}

function markElement(mark: MapMark): HTMLElement {
  return withNumbers(make('span', `mapMark ${mark.kind}Mark`, pixels(markPicture(mark))), { x: mark.x, y: mark.y });
}

function drawing({ rooms, passages, marks }: ExploredMap): HTMLElement {
  const lines = passages.map(([from, to]) => {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const numbers = { ...from, length: Math.hypot(across, down), turn: Math.atan2(down, across) };
    return withNumbers(make('span', 'passage'), numbers);
  });
  const pictures = rooms.map((room) => {
    const { x, y, terrain } = room;
    return withNumbers(make('span', 'mapRoom', pixels(roomPicture(room))), {
      x,
      y,
      columns: terrain.width,
      rows: terrain.height,
    });
  });
  return make('div', 'mapDrawing', ...lines, ...pictures, ...marks.map(markElement));
}

/** The place between two pointers, and how far apart they are. One pointer has no spread. */
interface Pinch extends Point {
  spread: number;
}

function pinchOf(pointers: ReadonlyMap<number, Point>): Pinch {
  const [a, b = a] = pointers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: distance(a, b) };
}

/** The part of the map that shows, which keys, a gamepad, the wheel, a drag and a pinch move. */
class MapView {
  readonly element: HTMLElement;
  private readonly drawing: HTMLElement;
  private readonly bounds: { left: number; top: number; right: number; bottom: number };
  private readonly hero: Point;
  private readonly size: { columns: number; rows: number };
  private centre: Point;
  private zoom = 1;

  constructor(map: ExploredMap) {
    const { rooms, marks } = map;
    const [left, top] = [Math.min(...rooms.map(({ x }) => x)), Math.min(...rooms.map(({ y }) => y))];
    const right = Math.max(...rooms.map(({ x, terrain }) => x + terrain.width));
    const bottom = Math.max(...rooms.map(({ y, terrain }) => y + terrain.height));
    this.bounds = { left, top, right, bottom };
    this.size = { columns: Math.max(NARROWEST_AT_FIRST, right - left + 2 * MARGIN), rows: bottom - top + 2 * MARGIN };
    this.hero = this.centre = marks[marks.length - 1];
    this.drawing = drawing(map);
    this.element = withNumbers(make('div', 'panel mapView', this.drawing), this.size);
    while (this.span > WIDEST_AT_FIRST) this.zoom *= 2;
    this.zoomTo(this.zoom);
    this.listen();
  }

  /** About how many cells wide the view is. */
  private get span(): number {
    return Math.max(this.size.columns, this.size.rows * SHAPE) / this.zoom;
  }

  steer(across: number, down: number): void {
    this.moveTo({ x: this.centre.x + (across * this.span) / 6, y: this.centre.y + (down * this.span) / 10 });
  }

  /** Nearer, and from the nearest back to the whole map. */
  nextZoom(): void {
    this.zoomTo(this.span / 2 < NARROWEST ? 1 : this.zoom * 2);
  }

  private zoomTo(zoom: number): void {
    const { left, top, right, bottom } = this.bounds;
    const nearer = this.zoom === 1 ? this.hero : this.centre;
    this.zoom = zoom;
    this.moveTo(zoom === 1 ? { x: (left + right) / 2, y: (top + bottom) / 2 } : nearer);
  }

  private moveTo({ x, y }: Point): void {
    const { left, top, right, bottom } = this.bounds;
    this.centre = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
    withNumbers(this.element, { zoom: this.zoom, 'centre-x': this.centre.x, 'centre-y': this.centre.y });
  }

  /** Keeps what was under the pointers under them. */
  private follow(from: Pinch, to: Pinch): void {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    const middle = { x: x + width / 2, y: y + height / 2 };
    const growth = clamp(to.spread / from.spread || 1, 1 / this.zoom, Math.max(1, this.span / NARROWEST));
    // The drawing's own box is one cell.
    const cell = this.drawing.getBoundingClientRect().width;
    const along = (axis: keyof Point): number =>
      this.centre[axis] + (from[axis] - middle[axis] - (to[axis] - middle[axis]) / growth) / cell;
    this.zoom = Math.max(1, this.zoom * growth);
    this.moveTo({ x: along('x'), y: along('y') });
  }

  private listen(): void {
    const { element } = this;
    const down = new Map<number, Point>();
    element.addEventListener('pointerdown', ({ pointerId, clientX: x, clientY: y }) => {
      element.setPointerCapture(pointerId);
      down.set(pointerId, { x, y });
    });
    for (const type of ['pointerup', 'pointercancel'] as const)
      element.addEventListener(type, ({ pointerId }) => down.delete(pointerId));
    element.addEventListener('pointermove', ({ pointerId, clientX: x, clientY: y }) => {
      if (down.has(pointerId)) this.follow(pinchOf(down), pinchOf(down.set(pointerId, { x, y })));
    });
    element.addEventListener('wheel', (event) => {
      event.preventDefault();
      const zoom = Math.max(1, this.zoom * 2 ** (-event.deltaY / 300));
      if (zoom < this.zoom || this.span > NARROWEST) this.zoomTo(zoom);
    });
  }
}

export function mapScreen({ look, menu, run: { world } }: ScreenHost): Screen {
  const { game, words } = look;
  const map = exploredMap(game, world);
  const view = new MapView(map);
  const title = words.text(game.floors.get(world.floor ?? '')?.name) ?? words.word('map');
  const roomName = words.text(map.rooms.find(({ isHere }) => isHere)?.terrain.room.name);
  view.element.role = 'img';
  view.element.ariaLabel = words.word('map');
  const kinds = new Set(map.marks.map(({ kind }) => kind).toReversed());
  const legend = [...kinds].map((kind) =>
    make('li', '', pixels(markPicture({ kind, lit: kind === 'checkpoint' })), words.word(kind)),
  );
  const close = (): void => menu.close();
  return {
    name: 'map',
    label: words.word('map'),
    children: [
      make('header', 'mapRow', make('h2', 'heading', title), roomName !== title && make('p', 'quiet', roomName)),
      view.element,
      make(
        'div',
        'mapRow',
        make('ul', 'mapLegend', ...legend),
        make(
          'div',
          'choices across',
          button(words.word('zoom'), () => view.nextZoom()),
          button([look.device !== 'touch' && look.keyCap('map'), ' ', words.word('back')], close),
        ),
      ),
    ],
    back: close,
    steer: (across, down) => view.steer(across, down),
  };
}
