import { isObject, own } from '../../../engine/content/json-paths.ts';
import { GAME_FILE } from '../../../engine/content/classify-file-paths.ts';
import type { Text } from '../../../schemas/fields.ts';
import { writtenIn } from './field-node.ts';
import type { EditorState } from '../store/editor-state.ts';

/** As written, since `game` keeps an earlier list while game.json has an error. */
export function languagesOf({ texts, game }: EditorState): string[] {
  const written = own(writtenIn(texts, GAME_FILE), 'languages');
  const codes = Array.isArray(written) ? written.filter((code) => typeof code === 'string') : [];
  return codes.length > 0 ? [...new Set(codes)] : (game?.settings.languages ?? ['en']);
}

/** What a text says in one language, with no fallback. A plain string is in the game's first. */
export function inOneLanguage(text: unknown, languages: readonly string[], language: string): string | undefined {
  const words = isObject(text) ? own(text, language) : language === languages[0] ? text : undefined;
  return typeof words === 'string' ? words : undefined;
}

/** A text with one language's words changed, or taken out if they are empty. Undefined if none are left. */
export function withLanguage(
  text: unknown,
  languages: readonly string[],
  language: string,
  words: string,
): Text | undefined {
  if (!isObject(text) && language === languages[0]) return words || undefined;
  const before = isObject(text) ? text : { [languages[0]]: text };
  const left = Object.entries({ ...before, [language]: words }).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string' && entry[1] !== '',
  );
  return left.length > 0 ? Object.fromEntries(left) : undefined;
}
