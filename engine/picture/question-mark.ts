import { blankPicture, parseColour, type Picture } from './pixel-buffer.ts';

const SHAPE = [
  '...oooooo...',
  '..ollllllo..',
  '.olmmwwmmmo.',
  'olmmwmmwmmdo',
  'olmmmmmwmmdo',
  'olmmmmwmmmdo',
  'olmmmwmmmmdo',
  'olmmmmmmmmdo',
  'olmmmwmmmmdo',
  '.ommmmmmmdo.',
  '..oddddddo..',
  '...oooooo...',
];

function drawToken(colours: Record<string, string>): Picture {
  const picture = blankPicture(SHAPE.length, SHAPE.length);
  Array.from(SHAPE.join('')).forEach((character, index) => {
    if (character !== '.') picture.data.set(parseColour(colours[character]), index * 4);
  });
  return picture;
}

const TOKENS = {
  enemy: drawToken({ o: '#1b1626', l: '#ff9d8a', m: '#d8444f', d: '#8c2a50', w: '#fff8e8' }),
  loot: drawToken({ o: '#1b1626', l: '#fff0a8', m: '#f2b83c', d: '#b06e30', w: '#4a2c20' }),
};

/** A question mark that stands for something chosen only in play. */
export function questionMarkPicture(of: keyof typeof TOKENS): Picture {
  return TOKENS[of];
}
