/** Builds the named bundles into dist/, or all of them. */
import { mkdirSync, readdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { BUNDLES, ROOT } from '../cli/bundles.js';

/** File times lag the clock by a few milliseconds. */
const CLOCK_SLACK_MS = 20;

/**
 * A script, followed by the licences of the libraries in it. A zip keeps them as a file.
 * @param {Buffer} code
 * @param {Buffer | undefined} list
 */
function withLicences(code, list) {
  /** @type {{ name: string; version: string; identifier?: string; text?: string }[]} */
  const licences = JSON.parse(String(list ?? '[]'));
  const notices = licences.map(({ name, version, identifier, text }) => `${name} ${version}\n\n${text ?? identifier}`);
  return [String(code), ...notices.map((notice) => `/*! ${notice.replaceAll('*/', '* /')}\n*/`)].join('\n');
}

/** The library of parts is hundreds of small files, and every new game carries a copy. */
function libraryFiles() {
  const folder = join(ROOT, 'library');
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.(json|png|ogg|mp3|wav)$/.test(path),
  );
  return Object.fromEntries(paths.sort().map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))]));
}

/** @param {string} name */
async function compiledFiles(name) {
  const result = await build({ configFile: join(ROOT, 'vite.config.ts'), mode: name, build: { write: false } });
  return Object.fromEntries(
    [result]
      .flat()
      .flatMap((part) => ('output' in part ? part.output : []))
      .map((file) => [file.fileName, Buffer.from(file.type === 'chunk' ? file.code : file.source)]),
  );
}

/** @param {keyof typeof BUNDLES} name */
async function buildBundle(name) {
  const started = new Date(Date.now() - CLOCK_SLACK_MS);
  const files = name === 'library' ? libraryFiles() : await compiledFiles(name);
  const { file } = BUNDLES[name];
  const path = join(ROOT, 'dist', file);
  const temporary = `${path}.${process.pid}.tmp`;
  mkdirSync(join(ROOT, 'dist'), { recursive: true });
  writeFileSync(
    temporary,
    file.endsWith('.zip')
      ? zipSync(files, { level: name === 'library' ? 6 : 0 })
      : withLicences(files[file], files['licences.json']),
  );
  // Dated from the start, so that a source saved during the build makes it stale.
  utimesSync(temporary, started, started);
  renameSync(temporary, path);
}

// A test runner's NODE_ENV would otherwise choose React's development build.
process.env.NODE_ENV = 'production';

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BUNDLES)) {
  try {
    if (!Object.hasOwn(BUNDLES, name)) throw new Error(`The bundles are ${Object.keys(BUNDLES).join(', ')}.`);
    console.error(`Building the ${name} bundle…`);
    await buildBundle(/** @type {keyof typeof BUNDLES} */ (name));
  } catch (error) {
    console.error(error instanceof Error ? error.message.replaceAll(/^\s+at .*\n?/gm, '') : error);
    process.exitCode = 1;
  }
}
