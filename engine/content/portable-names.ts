/** File names that every system can hold, so that a game made on one can be checked out on another. */
import { fileProblem, type Problem } from './problem.ts';
import { quote } from './message-wording.ts';

const DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(\.|$)/i;
// oxlint-disable-next-line no-control-regex
const FORBIDDEN = /[<>:"|?*\\\u0000-\u001F]/;

/** Why Windows cannot have a file or a folder of this name. */
export function whyNotOnWindows(name: string): string | undefined {
  const device = DEVICE.exec(name)?.[1];
  if (device) return `it keeps the name ${quote(device)} for a device`;
  const character = FORBIDDEN.exec(name)?.[0];
  if (character) return `it allows no ${quote(character)} in a name`;
  if (name.endsWith('.') || name.endsWith(' '))
    return `it allows no name that ends in a ${name.endsWith('.') ? 'dot' : 'space'}`;
  return undefined;
}

/** A warning for each name that Windows forbids, and for each that it or macOS takes for another. */
export function unportableNames(paths: readonly string[]): Problem[] {
  const problems: Problem[] = [];
  const seen = new Set<string>();
  const firstSpellings = new Map<string, string>();
  for (const file of paths.toSorted()) {
    const names = file.split('/');
    for (const [depth, name] of names.entries()) {
      const path = names.slice(0, depth + 1).join('/');
      if (seen.has(path)) continue;
      seen.add(path);
      const key = [...names.slice(0, depth), name.normalize('NFC').toLowerCase()].join('/');
      const message = explain(name, path === file ? 'this file' : `the folder ${quote(path)}`, firstSpellings.get(key));
      if (message) problems.push(fileProblem(file, message, 'warning'));
      if (!firstSpellings.has(key)) firstSpellings.set(key, name);
    }
  }
  return problems;
}

function explain(name: string, subject: string, twin: string | undefined): string | undefined {
  const cause = whyNotOnWindows(name);
  if (cause) return `Windows can't check out ${subject}, since ${cause}. Rename it.`;
  if (twin === undefined) return undefined;
  return twin.normalize('NFC') === name.normalize('NFC')
    ? `macOS can't check out both ${subject} and ${quote(twin)}, whose names differ only in how their accents are stored. Rename or delete one.`
    : `Windows and macOS can't check out both ${subject} and ${quote(twin)}, whose names differ only in case. Rename one.`;
}
