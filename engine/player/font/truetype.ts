/** The least TrueType font that browsers accept, made of square pixels on the grid of Pixelify Sans. */

const [EM, PIXEL, BEARING, BASELINE, ASCENT, DESCENT] = [1000, 91, 58, -6, 920, 280];

/** Tables are written as 16-bit words. */
type Table = number[];

function zeros(count: number): Table {
  return Array<number>(count).fill(0);
}

function long(value: number): Table {
  return [value >>> 16, value & 0xffff];
}

/** One rectangle for each run of `#`. The last row stands on the baseline. */
function glyph(rows: readonly string[]): Table {
  const points = rows.flatMap((row, index) =>
    [...row.matchAll(/#+/g)].flatMap((run) => {
      const [left, bottom] = [BEARING + run.index * PIXEL, BASELINE + (rows.length - 1 - index) * PIXEL];
      const [right, top] = [left + run[0].length * PIXEL, bottom + PIXEL];
      return [
        { x: left, y: bottom },
        { x: left, y: top },
        { x: right, y: top },
        { x: right, y: bottom },
      ];
    }),
  );
  const ends = zeros(points.length / 4).map((_, contour) => contour * 4 + 3);
  const box = [BEARING, BASELINE, BEARING + rows[0].length * PIXEL, BASELINE + rows.length * PIXEL];
  const onCurve = zeros(points.length / 2).fill(0x0101);
  const steps = (axis: 'x' | 'y'): Table => points.map((point, i) => point[axis] - (points[i - 1]?.[axis] ?? 0));
  return [ends.length, ...box, ...ends, 0, ...onCurve, ...steps('x'), ...steps('y')];
}

/** Glyph 0 is the missing one, so the first character has glyph 1. */
function characterMap(codes: readonly number[]): Table {
  const segments = [...codes, 0xffff];
  const power = Math.floor(Math.log2(segments.length));
  const search = [segments.length * 2, 2 << power, power, segments.length * 2 - (2 << power)];
  const deltas = [...codes.map((code, i) => i + 1 - code), 1];
  const body = [0, ...search, ...segments, 0, ...segments, ...deltas, ...zeros(segments.length)];
  return [0, 1, 3, 1, ...long(12), 4, (body.length + 2) * 2, ...body];
}

function tablesOf(drawings: Readonly<Record<string, string>>): [tag: string, table: Table][] {
  const characters = Object.keys(drawings).sort();
  const shapes = characters.map((character) => drawings[character].split(' '));
  const glyphs = [[], ...shapes.map(glyph)];
  const starts = [0];
  for (const { length } of glyphs) starts.push(starts[starts.length - 1] + length);
  const count = glyphs.length;
  const lines = [ASCENT, -DESCENT, 0];
  return [
    ['OS/2', [1, 586, 400, 5, ...zeros(27), 0x40, 32, 0xffff, ...lines, ASCENT, DESCENT, 0, 1, 0, 0]],
    ['cmap', characterMap(characters.map((character) => character.charCodeAt(0)))],
    ['glyf', glyphs.flat()],
    ['head', [1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, EM, ...zeros(8), 0, -DESCENT, EM, ASCENT, 0, 8, 2, 0, 0]],
    ['hhea', [1, 0, ...lines, EM, 0, 0, EM, 1, ...zeros(7), count]],
    ['hmtx', [EM / 2, 0, ...shapes.flatMap(([row]) => [row.length * PIXEL + 131, BEARING])]],
    ['loca', starts],
    ['maxp', [1, 0, count, 256, 64, 0, 0, 2, ...zeros(8)]],
    ['name', [0, 0, 6]],
    ['post', [3, ...zeros(15)]],
  ];
}

/** Each drawing is rows of `#` and `.`, with a space between rows. */
export function trueTypeOf(drawings: Readonly<Record<string, string>>): ArrayBuffer {
  const tables = tablesOf(drawings);
  const directory = [1, 0, tables.length, 128, 3, tables.length * 16 - 128];
  const body: Table = [];
  for (const [tag, table] of tables) {
    const name = [0, 2].map((i) => (tag.charCodeAt(i) << 8) | tag.charCodeAt(i + 1));
    directory.push(...name, 0, 0, ...long(12 + tables.length * 16 + body.length * 2), ...long(table.length * 2));
    body.push(...table, ...zeros(table.length % 2));
  }
  const file = new DataView(new ArrayBuffer((directory.length + body.length) * 2));
  [...directory, ...body].forEach((word, i) => file.setUint16(i * 2, word));
  return file.buffer;
}
