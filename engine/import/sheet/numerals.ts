/** Numbers as spreadsheets write them, where "1.500" is one and a half in English and fifteen hundred in Spanish. */
export type DecimalMark = '.' | ',';

const SHAPES: Readonly<Record<DecimalMark, RegExp>> = {
  '.': /^[+-]?(?=\.?\d)(\d*|[1-9]\d{0,2}([, ]\d{3})+)(\.\d*)?(e[+-]?\d{1,3})?$/i,
  ',': /^[+-]?(?=,?\d)(\d*|[1-9]\d{0,2}([. ]\d{3})+)(,\d*)?(e[+-]?\d{1,3})?$/i,
};
const LONGEST = 64;

/** What a cell says if `mark` is the decimal mark, or undefined if it is then no number. */
export function readNumeral(cell: string, mark: DecimalMark): number | undefined {
  if (cell.length > LONGEST) return undefined;
  const text = cell.replace('−', '-').replaceAll(/\s/g, ' ').replace(/ ?%$/, '');
  if (!SHAPES[mark].test(text)) return undefined;
  const value = Number(text.replaceAll(mark === '.' ? /[, ]/g : /[. ]/g, '').replace(',', '.'));
  if (!Number.isFinite(value)) return undefined;
  return cell.endsWith('%') ? Number((value / 100).toPrecision(15)) : value;
}

/** The decimal mark of the cells that can be read in only one way, if they agree. */
export function markShownBy(cells: Iterable<string>): DecimalMark | 'both' | undefined {
  const shown = new Set<DecimalMark>();
  for (const cell of cells) {
    const [point, comma] = [readNumeral(cell, '.'), readNumeral(cell, ',')];
    if ((point === undefined) !== (comma === undefined)) shown.add(point === undefined ? ',' : '.');
  }
  return shown.size > 1 ? 'both' : [...shown].at(0);
}
