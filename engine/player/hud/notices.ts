import { actorOf, ownScope, thingById, type Point, type Thing, type World } from '../../sim/index.ts';
import type { Sight } from '../../view/frame-context.ts';
import type { WorldView } from '../../view/world-view.ts';
import { fillWith, make, onChange, rarityOf } from '../make-elements.ts';
import type { Presentation } from '../apply-player-options.ts';
import { isItem } from '../autosave.ts';
import type { Word } from '../words/english.ts';
import { itemCard } from './item-card.ts';

interface Floater extends Point {
  element: HTMLElement;
  born: number;
  lasts: number;
}

/** A notice is made again when the language or the device changes. */
interface Lasting {
  until: number;
  remake(look: Presentation): HTMLElement;
}

const [NUMBER_MS, WORDS_MS, BANNER_MS, TOAST_MS, WARNING_MS] = [650, 1200, 2600, 4000, 9000];
/** How long a message may stay once the hero has left the room that it was said in. */
const LINGER_MS = 1200;
const MOST_FLOATERS = 24;
const MOST_TOASTS = 2;
const CARD_DISTANCE = 36;

function nearestItem({ things }: World): Thing | undefined {
  const distance = (thing: Thing): number => Math.hypot(thing.x - things[0].x, thing.y - things[0].y);
  const near = things.filter((thing) => thing.item !== null && distance(thing) < CARD_DISTANCE);
  return near.sort((a, b) => distance(a) - distance(b))[0];
}

/** Words go above a big thing, so that they don't hide its wind-up. */
function overHead({ things }: World, { x, y }: Point): Point {
  const speaker = things.find((thing) => Math.hypot(thing.x - x, thing.y - y) < 4);
  return { x, y: y - Math.max(0, (speaker?.height ?? 0) - 14) * 2.4 };
}

/** Whether the hero is at the top or the bottom of the view, where cards and messages then turn see-through. */
function bandOf({ x, y }: Point, { left, top, width, height }: Sight): string {
  const [across, down] = [(x - left) / width, (y - top) / height];
  if (Math.abs(across - 0.5) > 0.3) return '';
  return down < 0.22 ? 'top' : down > 0.78 ? 'bottom' : '';
}

/** Words that come and go over the game. They run on its time, so that a pause keeps them. */
export class Notices {
  private readonly inRoom = make('div', 'in-room');
  private readonly prompt = make('div', 'prompt');
  private readonly banner = make('div', 'banner-place');
  private readonly message = make('div', 'message-place');
  private readonly toasts = make('div', 'toasts');
  private readonly offer = make('div', 'offer');
  readonly element = make('div', 'notices', this.inRoom, this.prompt, this.banner, this.message, this.toasts);
  private readonly expiry = new Map<HTMLElement, Lasting>();
  private readonly showBand = onChange((band: string) => (this.element.dataset.hero = band));
  private floaters: Floater[] = [];
  private time = 0;
  private shown: { look?: Presentation; usable?: Thing; item?: Thing } = {};

  constructor() {
    this.toasts.role = this.message.role = 'status';
    this.toasts.append(this.offer);
  }

  clear(): void {
    for (const element of this.expiry.keys()) element.remove();
    this.expiry.clear();
    this.clearFloaters();
  }

  announceFloor(look: Presentation, floor: string | null): void {
    const name = look.game.floors.get(floor ?? '')?.name;
    const banner = ({ words }: Presentation): HTMLElement => make('div', 'banner panel', words.text(name));
    fillWith(this.banner, look.words.text(name) && this.lasting(look, banner, BANNER_MS));
  }

  /** Says something that is not part of the game, such as that it can't be saved. */
  warn(look: Presentation, word: Word): void {
    this.toast(look, ({ words }) => make('div', 'message panel', words.word(word)), WARNING_MS);
  }

  /** `known` says whether an item was discovered before. What a hero starts with is not announced. */
  hear(look: Presentation, world: World, known: (item: string) => boolean): void {
    const { game, words } = look;
    const [hero] = world.things;
    // This comes first, since what is said in the very tick that he leaves is meant to be read as he arrives.
    if (world.events.some(({ type }) => type === 'floorEnter')) this.endMessage(0);
    else if (world.events.some(({ type }) => type === 'roomEnter')) this.endMessage(LINGER_MS);
    for (const event of world.events) {
      if (event.type === 'roomEnter') this.clearFloaters();
      else if (event.type === 'floorEnter') this.announceFloor(look, event.floor);
      else if (event.type === 'heal' && event.amount > 0)
        this.float(`+${words.number(event.amount)}`, 'heal', event.to, NUMBER_MS);
      else if (event.type === 'cue' && event.cue.text)
        this.float(words.text(event.cue.text, event.values) ?? '', '', overHead(world, event), WORDS_MS);
      else if (event.type === 'say') {
        const message = (now: Presentation): HTMLElement =>
          make('div', 'message panel', ...now.withKeys(now.words.text(event.text, event.values) ?? ''));
        fillWith(this.message, this.lasting(look, message, event.forMs));
      } else if (event.type === 'gain' && event.to === hero && world.tick > 0 && isItem(game, event.what)) {
        // He has just read its card, in the panel that he chose it from.
        if (world.events.some((other) => other.type === 'choose' && other.what === event.what)) continue;
        const effect = game.effects.get(event.what);
        const isNew = !known(event.what);
        this.toast(look, (now) => itemCard(now, world, event.what, isNew && now.words.word('newItem')));
        if (effect?.cues.gain?.text) continue;
        const { element } = this.float(words.name(event.what, effect), '', { x: hero.x, y: hero.y - 10 }, WORDS_MS);
        element.style.color = rarityOf(game, event.what)?.colour ?? '';
      }
    }
  }

  update(look: Presentation, world: World, view: WorldView, scale: number, elapsedMs: number): void {
    this.time += elapsedMs;
    const place = (element: HTMLElement, x: number, y: number): void => {
      element.style.translate = `${Math.round((x - view.sight.left) * scale)}px ${Math.round((y - view.sight.top) * scale)}px`;
    };
    if (look !== this.shown.look) this.remakeAll(look);
    for (const [element, { until }] of this.expiry) {
      if (this.time < until) continue;
      element.remove();
      this.expiry.delete(element);
    }
    this.floaters = this.floaters.filter(({ element, x, y, born, lasts }) => {
      const spent = (this.time - born) / lasts;
      if (spent >= 1) element.remove();
      place(element, x, y - 14 * (1 - (1 - spent) ** 3));
      element.style.opacity = String(Math.min(1, 4 * (1 - spent)));
      return spent < 1;
    });
    this.showBand(bandOf(world.things[0], view.sight));
    const running = world.outcome === 'running' && world.scenes.length === 0;
    const usable = running && world.usable !== 0 ? thingById(world, world.usable) : undefined;
    this.showNearby(look, world, usable, !running ? undefined : usable?.item ? usable : nearestItem(world));
    const crown = usable && view.topOf(usable.id);
    if (crown) place(this.prompt, crown.x, crown.y - 3);
  }

  private showNearby(look: Presentation, world: World, usable: Thing | undefined, item: Thing | undefined): void {
    const { game, words } = look;
    if (look !== this.shown.look || usable !== this.shown.usable) {
      const label = usable && words.text(actorOf(game, usable).interact?.label, ownScope(game, world, usable));
      if (usable) fillWith(this.prompt, look.keyCap('interact'), label ?? words.word(usable.item ? 'take' : 'use'));
      else fillWith(this.prompt);
    }
    if (look !== this.shown.look || item !== this.shown.item)
      fillWith(this.offer, item?.item && itemCard(look, world, item.item));
    this.shown = { look, usable, item };
  }

  private endMessage(withinMs: number): void {
    for (const [element, lasting] of this.expiry)
      if (element.parentElement === this.message) lasting.until = Math.min(lasting.until, this.time + withinMs);
  }

  private lasting(look: Presentation, remake: Lasting['remake'], ms: number): HTMLElement {
    const element = remake(look);
    this.expiry.set(element, { until: this.time + ms, remake });
    return element;
  }

  private remakeAll(look: Presentation): void {
    for (const [element, notice] of this.expiry) element.replaceChildren(...notice.remake(look).childNodes);
  }

  private toast(look: Presentation, card: Lasting['remake'], ms: number = TOAST_MS): void {
    this.offer.before(this.lasting(look, card, ms));
    if (this.toasts.children.length > MOST_TOASTS + 1) this.toasts.firstElementChild?.remove();
  }

  private float(text: string, kind: string, at: Point, lasts: number): Floater {
    // Words from one place in one tick stack, rather than overprint.
    const below = this.floaters.filter(({ born, x }) => born === this.time && x === at.x).length;
    const element = make('span', `floater ${kind}`, text);
    const floater = { element, x: at.x, y: at.y - 12 - below * 9, born: this.time, lasts };
    this.inRoom.append(element);
    this.floaters.push(floater);
    if (this.floaters.length > MOST_FLOATERS) this.floaters.shift()?.element.remove();
    return floater;
  }

  private clearFloaters(): void {
    this.floaters = [];
    fillWith(this.inRoom);
  }
}
