/** What a clue means, together with the wider clues behind it: a tile, then its sort, its layer and its groups. */
import type { Mapping, Meaning } from '../../../schemas/import-metadata.ts';
import { ownEntry } from '../../picture/sprite-frame-pictures.ts';
import type { Clue } from '../read/level-types-and-geometry.ts';
import { meaningOfWords, tellsOfMoving } from './terrain-words.ts';

export interface ClueRules {
  side: boolean;
  terrain: Mapping['terrain'];
  /** What a layer or a shape that is only called "Platform" is. */
  platforms: 'platform' | 'solid';
}

export interface ClueReading {
  meaning: Meaning;
  /** Whether it is a platform only by that word, which never undoes a wall in the same cell. */
  isVague: boolean;
  /** What each link says by itself, such that giving these back as corrections means the same. */
  links: { clue: Clue; meaning: Meaning }[];
}

const FORMS = { block: 'solid', ledge: 'platform' } as const;

/** The narrowest clue that means anything decides, and a bare collision shape counts only if no name says otherwise. */
export function readClue(clue: Clue, isObject: boolean, { side, terrain, platforms }: ClueRules): ClueReading {
  const chain: Clue[] = [];
  for (let link: Clue | undefined = clue; link; link = link.wider) chain.push(link);
  const corrections = chain.map(({ key }) => ownEntry(terrain, key));
  const named = chain.map(({ words, of }) => meaningOfWords(words, of, side));
  const meanings = named.map((byName, index) => corrections[index] ?? (byName?.isVague ? platforms : byName?.meaning));
  const forms = chain.map(({ form }, index) => (meanings[index] ? undefined : form && (side ? FORMS[form] : 'solid')));
  const isCorrected = (index: number): boolean => (corrections[index] ?? 'none') !== 'none';

  // An object that moves is no terrain, whatever else it is called, unless a correction says so.
  const moving = isObject ? chain.findIndex(tellsOfMoving) : -1;
  const isMoving = moving >= 0 && !chain.some((_link, index) => index <= moving && isCorrected(index));
  const denials = chain.map((link) =>
    (link.denials ?? []).map((name) => meaningOfWords([name], 'tile', side)?.meaning),
  );
  /** A property that is off, such as `collides`, overrules its own link's name and shape, and all wider links. */
  const allowed = (meaning: Meaning | undefined, index: number): Meaning | undefined => {
    const [narrower, own] = [denials.slice(0, index).flat(), isCorrected(index) ? [] : denials[index]];
    if (!meaning || meaning === 'none' || isMoving || own.includes(meaning)) return undefined;
    if (meaning !== 'platform') return narrower.includes(meaning) ? undefined : meaning;
    return narrower.includes('solid') ? undefined : narrower.includes('platform') ? 'solid' : meaning;
  };
  const [said, formed] = [meanings.map(allowed), forms.map(allowed)];
  const deciding = said.findIndex(Boolean);
  const meaning = said[deciding] ?? formed.find(Boolean) ?? 'none';
  const links = chain.map((link, index) => {
    const own = meanings[index];
    const isOverruled = (isMoving && index <= moving) || (own && !isCorrected(index) && denials[index].includes(own));
    return { clue: link, meaning: isOverruled ? 'none' : (own ?? (formed[index] === meaning ? meaning : 'none')) };
  });
  return { meaning, isVague: meaning === 'platform' && named[deciding]?.isVague === true, links };
}
