import type { Game } from '../game/game.ts';
import type { Picture } from '../picture/pixel-buffer.ts';
import { portrait } from '../picture/sprite-frame-pictures.ts';
import { putOnCanvas } from '../view/texture-atlas.ts';

export type Child = Node | string | false | null | undefined;

/** An element with these classes, each prefixed so that a host page's styles don't match it. Strings stay text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  classes: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (classes) element.className = classes.replace(/\S+/g, 'rw-$&');
  fillWith(element, ...children);
  return element;
}

export function fillWith(element: HTMLElement, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** A picture at the scale of the HUD. */
export function pixels(picture: Picture): HTMLCanvasElement {
  const canvas = Object.assign(make('canvas', 'pixels'), { width: picture.width, height: picture.height });
  putOnCanvas(canvas, picture);
  canvas.style.width = `calc(var(--rw-px) * ${picture.width})`;
  canvas.style.height = `calc(var(--rw-px) * ${picture.height})`;
  canvas.ariaHidden = 'true';
  return canvas;
}

export function rarityOf(game: Game, itemId: string): Game['settings']['rarities'][string] | undefined {
  const rarity = game.effects.get(itemId)?.rarity ?? '';
  return Object.hasOwn(game.settings.rarities, rarity) ? game.settings.rarities[rarity] : undefined;
}

/** An item's icon, framed in the colour of its rarity. */
export function framedItem(game: Game, itemId: string): HTMLElement {
  const frame = make('span', 'frame', pixels(portrait(game, game.effects.get(itemId)?.sprite, itemId, true)));
  const rarity = rarityOf(game, itemId);
  if (rarity) frame.style.setProperty('--rw-rarity', rarity.colour);
  return frame;
}

/** Wraps a change to the page so that it happens only when its value differs from the last. */
export function onChange<T>(apply: (value: T) => void): (value: T) => void {
  let last: { value: T } | null = null;
  return (value) => {
    if (last && last.value === value) return;
    last = { value };
    apply(value);
  };
}
