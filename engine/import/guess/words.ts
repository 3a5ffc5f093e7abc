/** What map makers call things, in English and Spanish. */
import type { Meaning } from '../../../schemas/imported.ts';
import type { Clue } from '../level.ts';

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

interface Saying {
  words: string;
  top?: Meaning;
  side?: Meaning;
  /** The only sorts of clue that it holds for. */
  of?: Clue['of'][];
}

const always = (meaning: Meaning): Pick<Saying, 'top' | 'side'> => ({ top: meaning, side: meaning });
const SCENERY = /\b(back|background|bg|decor|decoration|deco|shadow|parallax|fondo|sombra|no|non|not)s?\b/;

/** The first that fits decides. */
const SAYINGS: Saying[] = [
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
  { words: 'platform|plataforma|floor|ground|terrain|dirt|stone|rock|suelo|tierra|terreno', side: 'solid' },
];
const PATTERNS = SAYINGS.map(({ words }) => ({
  anywhere: new RegExp(`\\b(${words})(e?s)?\\b`),
  last: new RegExp(`\\b(${words})(e?s)?$`),
}));

/** Whether a property, by itself, says what terrain is in either view. */
export function tellsTerrain(words: string[]): boolean {
  return [true, false].some((side) => meaningOfWords({ key: '', of: 'tile', words }, side) !== undefined);
}

/** What a clue's own names and properties say it is, if anything. */
export function meaningOfWords(clue: Clue, side: boolean): Meaning | undefined {
  const names = clue.words.map(wordsIn).filter((name) => !SCENERY.test(name));
  for (const [index, saying] of SAYINGS.entries()) {
    const meaning = side ? saying.side : saying.top;
    // An object is what its last word says: a "wall torch" is no wall.
    const pattern = PATTERNS[index][clue.of === 'shapes' ? 'last' : 'anywhere'];
    if (meaning && saying.of?.includes(clue.of) !== false && names.some((name) => pattern.test(name))) return meaning;
  }
  return undefined;
}
