/**
 * Works out Aseprite's timeline from its export. "Split Layers" writes each frame once for each layer, and "Split Tags"
 * once for each tag, and only the frames' names tell which is which.
 */
import { entriesOf, own } from './json-paths.ts';

export interface Tag {
  name: string;
  /** These count the frames of the timeline, from 0. */
  from: number;
  to: number;
}

/** One frame of the timeline: the frames of the sprite sheet that are its layers, lowest first, and its name. */
export interface TimelineFrame {
  parts: number[];
  name: string;
}

function hasWord(text: string, word: string): boolean {
  const isLetter = (index: number): boolean => /\p{L}/u.test(text.charAt(index));
  for (let at = text.indexOf(word); at >= 0 && word !== ''; at = text.indexOf(word, at + 1))
    if (!isLetter(at - 1) && !isLetter(at + word.length)) return true;
  return false;
}

function longestFirst(words: readonly string[]): string[] {
  return words.toSorted((a, b) => b.length - a.length);
}

/** The layer of each frame, if they are split. Aseprite's own names hold it in brackets, and others may anywhere. */
function layersOf(names: readonly string[], listed: readonly string[], tags: readonly Tag[]): string[] | undefined {
  const known = longestFirst(listed);
  const unlikeTags = known.filter((layer) => !tags.some(({ name }) => name === layer));
  const readers = [
    (name: string) => known.find((layer) => name.includes(`(${layer})`)),
    (name: string) => (known.length > 0 ? undefined : / \((.+)\)( #.*| \d+)?\.(ase|aseprite)$/.exec(name)?.[1]),
    (name: string) => unlikeTags.find((layer) => hasWord(name, layer)),
  ];
  return readers
    .map((read) => names.flatMap((name) => read(name) ?? []))
    .find((layers) => layers.length === names.length && new Set(layers).size > 1);
}

export function timelineOf(names: readonly string[], meta: unknown, tags: readonly Tag[]): TimelineFrame[] {
  const listed = entriesOf(own(meta, 'layers')).map(([, layer]) => String(own(layer, 'name')));
  const layers = layersOf(names, listed, tags);
  if (!layers) return names.map((name, index) => ({ parts: [index], name }));
  // A layer's frames have the same names as any other layer's, apart from the layer's own.
  const moments = new Map<string, TimelineFrame>();
  const counts = new Map<string, number>();
  for (const [index, whole] of names.entries()) {
    const bracketed = `(${layers[index]})`;
    const name = whole.replace(whole.includes(bracketed) ? bracketed : layers[index], '');
    const count = (counts.get(whole) ?? 0) + 1;
    counts.set(whole, count);
    // Two layers may share a name. Frames whose names hold no number are told apart by their order.
    const key = /\d/.test(name) ? name : `${name} ${count}`;
    if (!moments.get(key)?.parts.push(index)) moments.set(key, { parts: [index], name });
  }
  // With "Ignore Empty" the lowest layer may lack frames, so their numbers give the order.
  const stemOf = ({ name }: TimelineFrame): string => name.replace(/\d+(?=\D*$)/, '');
  const numberOf = ({ name }: TimelineFrame): number => Number(/\d+(?=\D*$)/.exec(name)?.[0] ?? 0);
  const stems = new Map([...new Set([...moments.values()].map(stemOf))].map((stem, index) => [stem, index]));
  const rankOf = (moment: TimelineFrame): number => stems.get(stemOf(moment)) ?? 0;
  return [...moments.values()].sort((a, b) => rankOf(a) - rankOf(b) || numberOf(a) - numberOf(b));
}

/** The frames of each tag if the tags are split, and otherwise undefined. A tag that was not exported has none. */
export function splitTags(timeline: readonly TimelineFrame[], tags: readonly Tag[]): TimelineFrame[][] | undefined {
  let next = 0;
  const runs = tags.map(({ from, to }) => timeline.slice(next, (next += to - from + 1)));
  const isNamed = (run: TimelineFrame[], index: number): boolean =>
    run.every(({ name }) => hasWord(name, tags[index].name));
  const overruns = tags.some(({ to }) => to >= timeline.length);
  if (next === timeline.length && (overruns || runs.every(isNamed))) return runs;

  const tagNames = longestFirst(tags.map(({ name }) => name));
  const named = timeline.map(({ name }) => tagNames.find((tag) => hasWord(name, tag) && name.includes(`#${tag}`)));
  const isInItsTag = (tag: string | undefined, index: number): boolean =>
    tag === undefined || tags.some(({ name, from, to }) => name === tag && from <= index && index <= to);
  if (named.every((tag) => tag === undefined) || (!overruns && named.every(isInItsTag))) return undefined;
  return tags.map(({ name }) => timeline.filter((_moment, index) => named[index] === name));
}
