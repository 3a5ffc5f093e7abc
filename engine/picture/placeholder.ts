import { hashCell, hashText } from './cell-hash.ts';
import { blankPicture, parseColour, type Picture } from './picture.ts';

const SIZE = 14;
const OUTLINE = parseColour('#1b1626');
const EYE = parseColour('#fff8e8');
/** Light, middle and dark. */
const RAMPS = [
  ['#ff9d8a', '#e0525c', '#97305a'],
  ['#ffd98a', '#f0a03c', '#b05e38'],
  ['#c8ee84', '#6cbf50', '#35805a'],
  ['#a0f2dc', '#42bcb0', '#2c7088'],
  ['#a8d4ff', '#548ce6', '#3e4ca6'],
  ['#dcb4ff', '#9e66dc', '#5e3e9c'],
  ['#ffb8dc', '#e268ac', '#92408c'],
].map((ramp) => ramp.map(parseColour));

const made = new Map<string, Picture>();

/** A small symmetrical creature whose shape and colour come from an id, so things without art can be told apart. */
export function placeholder(id: string): Picture {
  let picture = made.get(id);
  if (!picture) made.set(id, (picture = drawPlaceholder(hashText(id))));
  return picture;
}

function drawPlaceholder(seed: number): Picture {
  const inside = (x: number, y: number): boolean => {
    const fromSide = Math.min(x, SIZE - 1 - x);
    if (fromSide < 1 || y < 1 || y > SIZE - 2) return false;
    const core = fromSide >= 3 && y >= 3 && y <= SIZE - 4;
    const corner = fromSide < 3 && (y < 3 || y > SIZE - 4);
    return core || (!corner && hashCell((fromSide + 1) >> 1, (y + 1) >> 1, seed) % 5 < 3);
  };
  const [light, middle, dark] = RAMPS[seed % RAMPS.length];
  const picture = blankPicture(SIZE, SIZE);
  const put = (x: number, y: number, colour: typeof OUTLINE): void => picture.data.set(colour, (y * SIZE + x) * 4);
  for (let y = 0; y < SIZE; y++)
    for (let x = 0; x < SIZE; x++) {
      const [left, up, right, down] = [inside(x - 1, y), inside(x, y - 1), inside(x + 1, y), inside(x, y + 1)];
      if (inside(x, y)) put(x, y, !down || !right ? dark : !up || !left ? light : middle);
      else if (left || up || right || down) put(x, y, OUTLINE);
    }
  for (const x of [5, 8])
    for (const y of [5, 6]) {
      put(x, y, EYE);
      put(x + 1, y, OUTLINE);
    }
  return picture;
}
