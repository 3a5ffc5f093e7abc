/** Text keeps every language that it came with, and is shown in its first where the game's are missing. */
import type { Settings } from '../../schemas/game.ts';
import { setValue } from '../content/edit-json-text.ts';
import { isObject } from '../content/json-paths.ts';
import { standardLanguage } from '../content/language-codes.ts';
import { schemaOf, sitesIn } from '../content/walk-schema.ts';
import { withText, type Written } from './read-written-definitions.ts';

function withoutRegion(code: string): string {
  return standardLanguage(code).split('-')[0];
}

/** A text that also has the game's own codes for its languages, such as es-MX for es. */
export function inLanguagesOf({ languages }: Settings, text: unknown): unknown {
  if (!isObject(text)) return text;
  const gained = languages.flatMap((code): [string, unknown][] => {
    const same = Object.keys(text).find((other) => withoutRegion(other) === withoutRegion(code));
    return same === undefined || Object.hasOwn(text, code) ? [] : [[code, text[same]]];
  });
  return gained.length > 0 ? { ...text, ...Object.fromEntries(gained) } : text;
}

export function withLanguages(settings: Settings, written: Written): Written {
  const texts = sitesIn(schemaOf(written.kind), written.value, (_value, { field }) => field?.is === 'text');
  const text = texts.reduce((soFar, { path, value }) => {
    const extended = inLanguagesOf(settings, value);
    return extended === value ? soFar : setValue(soFar, path, extended);
  }, written.text);
  return withText(written, text);
}
