/** Puts Tiled's XML in the shape of its JSON, so that one reader serves both. Values stay text. */
import { quote } from '../../../content/message-wording.ts';
import type { JsonObject } from '../../../content/json-paths.ts';
import { SourceObject } from '../checked-field-reader.ts';
import type { ParsedFile, XmlElement } from '../parse-xml-or-json.ts';
import { ImportRefusal } from '../../limits-and-refusal.ts';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

function all(element: XmlElement | undefined, tag: string): XmlElement[] {
  return element?.children.filter((child) => child.tag === tag) ?? [];
}

function one(element: XmlElement | undefined, tag: string): XmlElement | undefined {
  return element?.children.find((child) => child.tag === tag);
}

function propertiesIn(element: XmlElement): { name: string; type: string; value: unknown }[] {
  const valueOf = (property: XmlElement): unknown => {
    if (one(property, 'properties'))
      return Object.fromEntries(propertiesIn(property).map(({ name, value }) => [name, value]));
    return one(property, 'item') ? all(property, 'item').map(valueOf) : (property.attributes.value ?? property.text);
  };
  return all(one(element, 'properties'), 'property').map((property) => ({
    name: property.attributes.name,
    type: property.attributes.type,
    value: valueOf(property),
  }));
}

function fieldsOf(element: XmlElement): JsonObject {
  const image = one(element, 'image');
  const { source, width, height, trans } = image?.attributes ?? {};
  return {
    ...element.attributes,
    properties: propertiesIn(element),
    ...(image && {
      image: source,
      imagewidth: width,
      imageheight: height,
      transparentcolor: trans,
      imagedata: one(image, 'data')?.text,
    }),
  };
}

function objectOf(element: XmlElement): JsonObject {
  const points = (tag: string): JsonObject[] | undefined =>
    one(element, tag)
      ?.attributes.points?.split(/\s+/)
      .filter(Boolean)
      .map((point) => ({ x: point.split(',')[0], y: point.split(',')[1] }));
  const text = one(element, 'text');
  return {
    ...fieldsOf(element),
    ellipse: one(element, 'ellipse') && true,
    capsule: one(element, 'capsule') && true,
    point: one(element, 'point') && true,
    polygon: points('polygon'),
    polyline: points('polyline'),
    text: text && { text: text.text },
  };
}

/** The inside of `<data>` may hold a million elements, so it is left unparsed, and its chunks are cut out here. */
function dataOf(data: XmlElement | undefined): JsonObject {
  if (!data) return {};
  const { encoding = 'xml', compression } = data.attributes;
  const [before, ...chunks] = data.text.split(/<chunk\b/);
  if (chunks.length === 0) return { encoding, compression, data: before };
  const chunkOf = (text: string): JsonObject => {
    const opened = text.indexOf('>');
    const attributes = Array.from(text.slice(0, Math.min(opened, 200)).matchAll(/(\w+)\s*=\s*["']([^"']*)/g), (match) =>
      match.slice(1),
    );
    return { ...Object.fromEntries(attributes), data: text.slice(opened + 1).split('</chunk')[0] };
  };
  return { encoding, compression, chunks: chunks.map(chunkOf) };
}

function layerOf(element: XmlElement): JsonObject {
  return {
    ...fieldsOf(element),
    ...dataOf(one(element, 'data')),
    type: LAYER_TYPES.get(element.tag),
    objects: all(element, 'object').map(objectOf),
    layers: element.children.filter(({ tag }) => LAYER_TYPES.has(tag)).map(layerOf),
  };
}

function tilesetOf(element: XmlElement): JsonObject {
  const tileOf = (tile: XmlElement): JsonObject => ({
    ...fieldsOf(tile),
    objectgroup: all(tile, 'objectgroup').map(layerOf).at(0),
    animation: all(one(tile, 'animation'), 'frame').map(({ attributes }) => attributes),
  });
  return {
    ...fieldsOf(element),
    tileoffset: one(element, 'tileoffset')?.attributes,
    tiles: all(element, 'tile').map(tileOf),
  };
}

/** A map, a tileset or a template, from either of its formats. */
export function tiledEntry(file: string, parsed: ParsedFile, kind: 'map' | 'tileset' | 'template'): SourceObject {
  if ('json' in parsed) return new SourceObject(file, `the ${kind}`, parsed.json);
  const { xml } = parsed;
  if (xml.tag !== kind)
    throw new ImportRefusal(file, `this is not a Tiled ${kind}: its first element is ${quote(xml.tag)}.`);
  const tilesets = all(xml, 'tileset').map(tilesetOf);
  const shapes = {
    map: () => ({ ...layerOf(xml), tilesets }),
    tileset: () => tilesetOf(xml),
    template: () => ({ tileset: tilesets.at(0), object: all(xml, 'object').map(objectOf).at(0) }),
  };
  return new SourceObject(file, `the ${kind}`, shapes[kind]());
}
