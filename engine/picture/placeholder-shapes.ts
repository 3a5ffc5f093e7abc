/**
 * The shapes of placeholders, facing right and without their outlines. "b" takes the thing's own colour, "m" is metal,
 * "n" wood, "g" gold, "s" skin, "w" white and "k" dark.
 */

export const HERO = [
  '..bbbbbb..',
  '.bbbbbbbb.',
  '.bbsskssk.',
  '.bbsskssk.',
  '..bssssss.',
  '.bbbbbbbb.',
  'sbbbbbbbbs',
  '..nnnggn..',
  '..bb..bb..',
  '..nnn.nnn.',
];

export const ENEMIES = [
  [
    '.w......w.',
    '.wb....bw.',
    '.bbbbbbbb.',
    'bbkkbbbkkb',
    'bbbwkbkwbb',
    'bbbbbbbbbb',
    'bbbkwkwkbb',
    'bbbkkkkkbb',
    '.bbbbbbbb.',
    '.bb....bb.',
  ],
  [
    '..b..b..b.',
    '.bbbbbbbb.',
    'bbbbkkkkbb',
    'bbbbwwkwbb',
    'bbbbwwkwbb',
    'bbbbbbbbbb',
    'bbbkkkkkkb',
    'bbbkwkkwkb',
    'bbbbbbbbbb',
    'bb..bb..bb',
  ],
  [
    '...bbbb...',
    '..bbbbbb..',
    '.bkkbbbkk.',
    '.bbwkbkwb.',
    'bbbbbbbbbb',
    'bbbkkkkkbb',
    'bbbwkkkwbb',
    'bbbwbbbwbb',
    'bbbbbbbbbb',
    'b.bb..bb.b',
  ],
];

export const FLYING_ENEMY = [
  'b..b..b..b',
  'bb.bbbb.bb',
  'bbbbbbbbbb',
  'bbkkbbkkbb',
  'bbbwbbwbbb',
  'bbbbbbbbbb',
  'b.bkkkkb.b',
  'b.bwkkwb.b',
  '...bbbb...',
  '...b..b...',
];

export const SHOT = ['..bbbb..', '.bbbbbb.', 'bbbwwbbb', 'bbwwwwbb', 'bbwwwwbb', 'bbbwwbbb', '.bbbbbb.', '..bbbb..'];

export const PICK_UP = ['..gggg..', '.gggggg.', 'ggwbbggg', 'ggbbbbgg', 'ggbbbbgg', 'gggbbggg', '.gggggg.', '..gggg..'];

export const SWORD = ['...g..........', '...gmmmmmmmmm.', 'bbbgwwwwwwwwwm', '...gmmmmmmmmm.', '...g..........'];

export const BOW = [
  '..bb......',
  '..wbb.....',
  '..w.bb....',
  '..w..bb...',
  '..w..bb.m.',
  'nnnnnnnnmm',
  '..w..bb.m.',
  '..w..bb...',
  '..w.bb....',
  '..wbb.....',
  '..bb......',
];

export const SHIELD = [
  'mmmmmmmmmm',
  'mbbbggbbbm',
  'mbbbggbbbm',
  'mggggggggm',
  'mbbbggbbbm',
  'mbbbggbbbm',
  '.mbbggbbm.',
  '.mbbggbbm.',
  '..mmggmm..',
  '....mm....',
];

export const GEM = [
  '..bbbbbb..',
  '.bwwbbbbb.',
  'bwwbbbbbbb',
  'bbbbbbbbbb',
  '.bbwbbbbb.',
  '..bbwbbb..',
  '...bbbb...',
  '....bb....',
];
