/** A game's files while they are being made: definitions can be changed, renamed and removed by their fields. */
import { definitionAt, GAME_FILE } from '../../content/classify-file-paths.ts';
import { readValue, setValue } from '../../content/edit-json-text.ts';
import { isObject, type JsonObject, type Path } from '../../content/json-paths.ts';
import { decodeText } from '../../content/text-encoding.ts';
import { outsideNames, respelt } from '../../parts/find-outside-names.ts';
import { fileNamed } from '../../parts/gather-dependencies.ts';
import { WrittenGame, type Written } from '../../parts/read-written-definitions.ts';

export class GameDraft extends WrittenGame {
  textOf(file: string): string {
    const data = this.files.get(file) ?? '';
    return typeof data === 'string' ? data : decodeText(data);
  }

  /** What a file says itself, without its parents. */
  fieldsOf(file: string): JsonObject {
    const value = readValue(this.textOf(file));
    return isObject(value) ? value : {};
  }

  set(file: string, path: Path, value: unknown): void {
    this.write(file, setValue(this.textOf(file), path, value));
  }

  definitions(): Written[] {
    return [...this.files.keys()].sort().flatMap((file) => (definitionAt(file) && this.read(file)) || []);
  }

  /** The files that a definition names. */
  namedBy(written: Written): string[] {
    return outsideNames(written).flatMap((usage) => fileNamed(this, written, usage) ?? []);
  }

  /** Changes each mention of a file to the id that `idFor` gives, if it gives one. */
  redirect(idFor: (named: string, holder: Written, path: Path) => string | undefined): void {
    const changed = this.definitions().map((holder) =>
      respelt(holder, (usage) => {
        const named = usage.is === 'asset' ? undefined : fileNamed(this, holder, usage);
        return named && idFor(named, holder, usage.path);
      }),
    );
    for (const { file, text } of changed) if (text !== this.textOf(file)) this.write(file, text);
  }

  /** Removes those of some files that nothing else names, and then whatever only they named. */
  removeUnused(files: Iterable<string>): void {
    const names = new Map(this.definitions().map((written) => [written.file, this.namedBy(written)]));
    const doubtful = new Set(files);
    for (const file of doubtful) for (const named of names.get(file) ?? []) doubtful.add(named);
    const settings = this.textOf(GAME_FILE);
    const isInSettings = (file: string): boolean =>
      !/^(enemies|weapons)\//.test(file) && settings.includes(`"${definitionAt(file)?.id}"`);
    const isRoot = (file: string): boolean =>
      !doubtful.has(file) || isInSettings(file) || /^(rooms|floors|heroes)\//.test(file);
    const used = new Set([...this.files.keys()].filter(isRoot));
    for (const file of used) for (const named of names.get(file) ?? []) used.add(named);
    for (const file of doubtful) if (!used.has(file)) this.remove(file);
  }
}
