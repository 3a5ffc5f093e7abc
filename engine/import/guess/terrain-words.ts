/** What map makers call things, in English and Spanish. */
import type { Meaning } from '../../../schemas/import-metadata.ts';
import type { Clue } from '../read/level-types-and-geometry.ts';

const LONGEST_NAME = 100;

/** "OneWay_Platforms2" is "one way platforms". */
export function wordsIn(name: string): string {
  return name
    .slice(0, LONGEST_NAME)
    .normalize('NFD')
    .replaceAll(/\p{M}/gu, '')
    .replaceAll(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replaceAll(/\P{L}+/gu, ' ')
    .trim();
}

interface NameRule {
  words: string;
  top?: Meaning;
  side?: Meaning;
  /** The only sorts of clue that it holds for. */
  of?: Clue['of'][];
  /** Whether it means solid in a level that has no other walls. */
  isVague?: true;
}

const always = (meaning: Meaning): Pick<NameRule, 'top' | 'side'> => ({ top: meaning, side: meaning });
const SCENERY = /\b(back|background|bg|decor|decoration|deco|shadow|parallax|fondo|sombra|no|non|not)s?\b/;

/** What an object is called if it will not stay as it is, which terrain does. */
const MOVING =
  /\b(moving|move|mover|movable|moveable|mobile|falling|rising|sinking|sliding|swinging|rotating|spinning|rolling|crumbling|crumble|crumbly|collapsing|vanishing|disappearing|breakable|destructible|pushable|elevator|lift|speed|velocity|movil|movible|movediz[oa]|cae|cayendo|rompible|ascensor|velocidad)(e?s)?\b/;

/** The first that fits decides. */
const NAME_RULES: NameRule[] = [
  { words: '(false|fake|secret|hidden|illusory) ?wall|(muro|pared) (fals|secret)[oa]', ...always('falseWall') },
  { words: 'one ?way( platform)?|jump ?(through|thru)|semi ?solid|ledge', side: 'platform' },
  { words: 'lava|acid|acido|kill|kill ?zone|deadly|lethal|death|death ?zone|muerte', ...always('kills') },
  { words: 'spike|thorn|hazard|hurt|damage|danger|pincho|espina', ...always('hurts') },
  { words: 'pit|hole|chasm|abyss|void|foso|agujero|abismo|water|agua', top: 'pit' },
  { words: 'water|agua|ladder|escalera', ...always('open'), of: ['value', 'tile'] },
  { words: 'bridge|puente', top: 'open', side: 'platform' },
  { words: 'walkable|passable', ...always('open') },
  { words: 'platform|plataforma', side: 'platform', of: ['value', 'tile'] },
  {
    words:
      'wall|solid|collision|collide|collider|collidable|block|blocked|blocking|blocker|obstacle|impassable|muro|pared|solid[oa]|colision|obstaculo',
    ...always('solid'),
  },
  { words: 'static', ...always('solid'), of: ['shapes', 'tile'] },
  { words: 'floor|ground|grass|dirt|sand|path|road|suelo|tierra', top: 'open', of: ['value'] },
  { words: 'platform|plataforma', side: 'platform', isVague: true },
  { words: 'floor|ground|terrain|dirt|stone|rock|suelo|tierra|terreno', side: 'solid' },
];
const PATTERNS = NAME_RULES.map(({ words }) => ({
  anywhere: new RegExp(`\\b(${words})(e?s)?\\b`),
  last: new RegExp(`\\b(${words})(e?s)?$`),
}));

/** Whether a property, by itself, says what terrain is in either view. */
export function tellsTerrain(words: string[]): boolean {
  return [true, false].some((side) => meaningOfWords(words, 'tile', side) !== undefined);
}

/** A zone stays where it is, even a "falling death zone". */
export function tellsOfMoving({ words }: Clue): boolean {
  return words.map(wordsIn).some((name) => MOVING.test(name) && !/\b(zone|area|zona)s?$/.test(name));
}

/** What some names and properties say that a clue is, if anything. */
export function meaningOfWords(
  words: readonly string[],
  of: Clue['of'],
  side: boolean,
): { meaning: Meaning; isVague: boolean } | undefined {
  const names = words.map(wordsIn).filter((name) => !SCENERY.test(name));
  for (const [index, rule] of NAME_RULES.entries()) {
    const meaning = side ? rule.side : rule.top;
    // An object is what its last word says: a "wall torch" is no wall.
    const pattern = PATTERNS[index][of === 'shapes' ? 'last' : 'anywhere'];
    if (meaning && rule.of?.includes(of) !== false && names.some((name) => pattern.test(name)))
      return { meaning, isVague: rule.isVague === true };
  }
  return undefined;
}
