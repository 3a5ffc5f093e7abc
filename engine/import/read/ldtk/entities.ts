import { own } from '../../../content/json-paths.ts';
import { quote } from '../../../content/message-wording.ts';
import type { Colour, Rectangle } from '../../../picture/pixel-buffer.ts';
import { SourceObject, propertyText } from '../checked-field-reader.ts';
import {
  boxed,
  cornersOf,
  faded,
  stillImage,
  tinted,
  type Clue,
  type ImagePart,
  type LevelObject,
  type PixelPoint,
} from '../level-types-and-geometry.ts';
import { cutOf, type LdtkDefinitions } from './definitions.ts';

/** What a layer does to everything on it. */
export interface LdtkLayerStyle {
  name: string;
  grid: number;
  offset: PixelPoint;
  tint: Colour;
  visible: boolean;
  clue: Clue;
}

/** The fields that have a value, as text. */
export function ldtkFieldsOf(holder: SourceObject): Map<string, string> {
  const fields = holder.entries('fieldInstances', 'a field').filter((field) => field.has('__value'));
  const texts = fields.map((field): [string, string] => [
    field.text('__identifier'),
    propertyText(field.raw('__value')),
  ]);
  return new Map(texts.filter(([, text]) => text !== '[]'));
}

function valuesOfType(entity: SourceObject, type: RegExp): unknown[] {
  const fields = entity.entries('fieldInstances', 'a field').filter((field) => type.test(field.text('__type')));
  return fields.flatMap((field) => field.raw('__value') ?? []).filter((value) => value !== null);
}

function pictureBox(mode: string, cut: ImagePart, box: Rectangle, [pivotX, pivotY]: number[]): Rectangle {
  if (mode !== 'FitInside' && !mode.startsWith('FullSize') && mode !== 'Crop') return box;
  const scale = mode === 'FitInside' ? Math.min(box.width / cut.width, box.height / cut.height) : 1;
  const [width, height] = [cut.width * scale, cut.height * scale];
  return { x: box.x + (box.width - width) * pivotX, y: box.y + (box.height - height) * pivotY, width, height };
}

/** The ways to fit a tile to an entity's box that are not carried over, and what is drawn instead. */
const UNFITTED = new Map([
  ['Repeat', 'repeats its tile, which is not carried over. The tile is stretched instead.'],
  ['NineSlice', 'draws its tile in nine slices, which is not carried over. The tile is stretched instead.'],
  ['Cover', 'crops its tile to cover it, which is not carried over. The tile is stretched instead.'],
  ['FullSizeCropped', 'crops its tile, which is not carried over. The whole tile is drawn instead.'],
  ['Crop', 'crops its tile, which is not carried over. The whole tile is drawn instead.'],
]);

/** Whether LDtk's picture differs from the one that `pictureBox` gives. */
function looksOtherwise(mode: string, cut: ImagePart, { width, height }: Rectangle): boolean {
  if (mode === 'Cover') return width * cut.height !== height * cut.width;
  return mode.includes('Crop')
    ? cut.width > width || cut.height > height
    : cut.width !== width || cut.height !== height;
}

/** An entity's position is its pivot, which may be anywhere in its box. */
export function readEntity(
  entity: SourceObject,
  setting: LdtkLayerStyle,
  definitions: LdtkDefinitions,
  warn: (message: string) => void,
): LevelObject {
  const definition =
    definitions.entities.get(entity.number('defUid', -1)) ?? new SourceObject(entity.file, 'an entity', {});
  const [width, height] = ['width', 'height'].map((key) => entity.number(key, definition.number(key, setting.grid)));
  const pivot = entity.numbers('__pivot', 2, [definition.number('pivotX', 0), definition.number('pivotY', 0)]);
  const [x, y] = entity.numbers('px', 2).map((at, axis) => at + setting.offset[axis]);
  const box = { x: x - pivot[0] * width, y: y - pivot[1] * height, width, height };
  const cut = setting.visible ? cutOf(definitions, entity.entry('__tile')) : undefined;
  const mode = definition.text('tileRenderMode');
  const stamp =
    cut &&
    stillImage(
      cut,
      boxed(pictureBox(mode, cut, box, pivot)),
      tinted(setting.tint, faded(definition.number('tileOpacity', 1))),
    );
  const type = entity.text('__identifier');
  if (cut && UNFITTED.has(mode) && looksOtherwise(mode, cut, box))
    warn(`the entity ${quote(type)} ${UNFITTED.get(mode)}`);
  const [sort] = valuesOfType(entity, /^(Local|Extern)?Enum/);
  const middleOf = (value: unknown): PixelPoint => {
    const point = new SourceObject(entity.file, `a point of ${entity.what}`, value);
    return [
      (point.number('cx') + 0.5) * setting.grid + setting.offset[0],
      (point.number('cy') + 0.5) * setting.grid + setting.offset[1],
    ];
  };
  const path = valuesOfType(entity, /^(Array<)?Point/).map(middleOf);
  // An entity that is given a route will move along it.
  const words = path.length > 0 ? [type, 'moving'] : [type];
  return {
    id: entity.text('iid'),
    type,
    name: typeof sort === 'string' ? sort : '',
    hints: [],
    layer: setting.name,
    clue: { key: `shapes:${type}`, of: 'shapes', words, wider: setting.clue },
    shape: 'entity',
    outline: cornersOf(boxed(box)),
    path,
    links: valuesOfType(entity, /EntityRef/).map((reference) => propertyText(own(reference, 'entityIid'))),
    properties: ldtkFieldsOf(entity),
    flipped: false,
    picture: stamp && { stamp, x: 0, y: 0 },
  };
}
